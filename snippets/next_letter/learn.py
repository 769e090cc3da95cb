# /// script
# dependencies = ["numpy"]
# ///
"""Learn which letter comes next, and invent names."""

import random

from letters import alphabet, cross_entropy, encode, held_out, training
from network import forward, random_start, softmax, train, write

size = 3  # how many letters the network sees
contexts, targets = encode(training, alphabet, size)
held_contexts, held_targets = encode(held_out, alphabet, size)

random.seed(0)
network = random_start(len(alphabet), size, neurons=64, seed=0)
losses = []
rates, steps = [0.5, 0.5, 0.5, 0.5, 0.1], 500
for rate in rates:
    network = train(network, contexts, targets, rate, steps)
    scores = forward(network, held_contexts)[-1]
    losses.append(cross_entropy(softmax(scores), held_targets))
    print(f"held-out loss: {losses[-1]:.2f}")

for i in range(8):
    print(write(network, alphabet))
