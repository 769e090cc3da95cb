# /// script
# dependencies = ["numpy"]
# ///
"""Train the same network, with one token of context."""

import random

import learn
from letters import alphabet, cross_entropy, encode, held_out, training
from network import forward, random_start, softmax, train


def held_out_loss(size: int) -> float:
    examples = encode(training, alphabet, size)
    contexts, targets = encode(held_out, alphabet, size)
    random.seed(0)
    neurons = len(learn.network[1])
    network = random_start(len(alphabet), size, neurons, seed=0)
    for rate in learn.rates:
        network = train(network, *examples, rate, learn.steps)
    return cross_entropy(softmax(forward(network, contexts)[-1]), targets)


loss = held_out_loss(size=1)
