# /// script
# dependencies = ["numpy"]
# ///
"""Train again, with other pictures held out."""

import numpy as np
from learn import (
    accuracy,
    digits,
    epochs,
    network,
    one_epoch,
    pictures,
    random_start,
    rate,
    train_y,
)


def score_after_shuffle(seed: int) -> float:
    order = np.random.default_rng(seed).permutation(len(digits))
    train, held = np.split(order, [len(train_y)])
    other = random_start(neurons=len(network[1]), seed=0)
    for epoch in range(epochs):
        other = one_epoch(other, pictures[train], digits[train], rate)
    return accuracy(other, pictures[held], digits[held])


scores = [score_after_shuffle(seed) for seed in range(1, 6)]
usual_score = float(np.median(scores))
