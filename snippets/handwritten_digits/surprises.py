# /// script
# dependencies = ["numpy"]
# ///
"""Mix up the pixels, move them, and show the network no digit."""

import numpy as np
from learn import (
    accuracy,
    epochs,
    forward,
    held_x,
    held_y,
    network,
    one_epoch,
    random_start,
    rate,
    train_x,
    train_y,
)


def in_words(score: float) -> str:
    if score > 0.9:
        return "Over 90%"
    return "About half" if score > 0.3 else "About 10%"


def score_with_pixels_in(order: np.ndarray) -> float:
    mixed = random_start(neurons=len(network[1]), seed=0)
    for epoch in range(epochs):
        mixed = one_epoch(mixed, train_x[:, order], train_y, rate)
    return accuracy(mixed, held_x[:, order], held_y)


mixed_score = score_with_pixels_in(np.random.default_rng(0).permutation(64))
mixed_words = in_words(mixed_score)

# region: move
columns = 1
grids = held_x.reshape(-1, 8, 8)
moved = np.roll(grids, columns, axis=2).reshape(-1, 64)
moved_score = accuracy(network, moved, held_y)
print(f"{moved_score:.0%}")
# endregion

moved_words = in_words(moved_score)
parameters = sum(part.size for part in network)
neurons = len(network[1])
held_count, train_count = len(held_y), len(train_y)

noise = np.random.default_rng(0).uniform(0, 1, (1000, 64))
noise_top = round(float(forward(network, noise)[1].max(axis=1).mean()), 2)
noise_words = "Over 50%" if noise_top > 0.5 else "About 10%"
