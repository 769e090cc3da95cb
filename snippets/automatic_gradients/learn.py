"""Train lesson 13's network, with no formula for its gradient."""

import random

from autograd import Number, backward, bend

km = [2, 4, 6, 8, 10, 12, 14]
price = [6, 6, 9, 15, 18, 18, 18]
mean = sum(km) / len(km)
squares = [(distance - mean) ** 2 for distance in km]
spread = (sum(squares) / len(km)) ** 0.5


def predict(network: list[Number], distance: float) -> Number:
    """The base, plus each neuron's piece."""
    x = Number((distance - mean) / spread)
    total = network[0]
    for i in range(1, len(network), 3):
        w, b, v = network[i : i + 3]
        total = total + v * bend(w * x + b)
    return total


def network_loss(network: list[Number]) -> Number:
    total = Number(0)
    for distance, paid in zip(km, price):
        error = predict(network, distance) - Number(paid)
        total = total + error * error
    return total * Number(1 / len(km))


def random_start(neurons: int, seed: int) -> list[Number]:
    """The base, then w, b and v for each neuron."""
    random.seed(seed)
    count = 1 + 3 * neurons
    return [Number(random.uniform(-1, 1)) for i in range(count)]


# region: run
network = random_start(neurons=16, seed=0)
learning_rate, steps = 0.015, 1000
losses = []
for step in range(steps + 1):
    for p in network:
        p.gradient = 0.0
    loss = network_loss(network)
    backward(loss)
    for p in network:
        p.value -= learning_rate * p.gradient

    losses.append(loss.value)
    if step % 200 == 0:
        print(f"step {step:4}: loss {loss.value:.2f}")
# endregion

parameters = len(network)
