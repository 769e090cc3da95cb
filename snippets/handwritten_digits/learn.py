# /// script
# dependencies = ["numpy"]
# ///
"""Learn to read handwritten digits.

The data is by E. Alpaydin and C. Kaynak (1998), under
CC BY 4.0: https://doi.org/10.24432/C50P49
"""

from pathlib import Path

import numpy as np

# region: data
path = Path(__file__).parent / "digits.csv"
table = np.loadtxt(path, delimiter=",", dtype=int)
table = np.random.default_rng(0).permutation(table)
pictures, digits = table[:, :64] / 16, table[:, 64]
train_x, held_x = pictures[:1400], pictures[1400:]
train_y, held_y = digits[:1400], digits[1400:]
# endregion

Network = list[np.ndarray]
batch_size = 50


# region: softmax
def softmax(scores: np.ndarray) -> np.ndarray:
    top = scores.max(axis=1, keepdims=True)
    sizes = np.exp(scores - top)
    return sizes / sizes.sum(axis=1, keepdims=True)
    # endregion


# region: forward
def forward(network: Network, x: np.ndarray) -> tuple:
    w, b, v, base = network
    bent = np.maximum(x @ w + b, 0)
    return bent, softmax(bent @ v + base)
    # endregion


def cross_entropy(network: Network, x: np.ndarray, y: np.ndarray) -> float:
    _, probabilities = forward(network, x)
    # From each row, the probability of the right digit.
    right = probabilities[np.arange(len(y)), y]
    return float(np.mean(-np.log(right)))


def accuracy(network: Network, x: np.ndarray, y: np.ndarray) -> float:
    _, probabilities = forward(network, x)
    return float(np.mean(probabilities.argmax(axis=1) == y))


# region: gradient
def gradient(network: Network, x: np.ndarray, y: np.ndarray) -> Network:
    v = network[2]
    bent, probabilities = forward(network, x)
    one_hot = np.eye(10)[y]
    errors = (probabilities - one_hot) / len(y)
    back = (errors @ v.T) * (bent > 0)
    return [
        x.T @ back,  # w
        back.sum(axis=0),  # b
        bent.T @ errors,  # v
        errors.sum(axis=0),  # base
    ]
    # endregion


def random_start(neurons: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    w = random.uniform(-0.3, 0.3, (64, neurons))
    v = random.uniform(-0.3, 0.3, (neurons, 10))
    return [w, np.zeros(neurons), v, np.zeros(10)]


def one_epoch(
    network: Network, x: np.ndarray, y: np.ndarray, rate: float
) -> Network:
    """Take one step for each batch of pictures."""
    for i in range(0, len(y), batch_size):
        end = i + batch_size
        slopes = gradient(network, x[i:end], y[i:end])
        network = [p - rate * g for p, g in zip(network, slopes)]
    return network


# region: run
network = random_start(neurons=32, seed=0)
rate, epochs = 0.3, 30
losses = []
for epoch in range(1, epochs + 1):
    network = one_epoch(network, train_x, train_y, rate)
    loss = cross_entropy(network, train_x, train_y)
    losses.append(round(loss, 4))
    if epoch % 5 == 0:
        print(f"epoch {epoch}: loss {loss:.2f}")

score = accuracy(network, held_x, held_y)
print(f"Held-out pictures read rightly: {score:.1%}")
# endregion
