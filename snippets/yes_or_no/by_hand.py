# /// script
# dependencies = ["numpy"]
# ///
"""Try the sigmoid and the two losses on single birds."""

import numpy as np
from learn import log_loss, sigmoid

# region: sigmoid
print(sigmoid(0))
# endregion
middle = sigmoid(0)

# region: loss
one_p = np.array([0.9])  # the probability of male
one_y = np.array([0])  # but the bird is female
print(f"{log_loss(one_p, one_y):.2f}")
# endregion
female_loss = log_loss(one_p, one_y)
male_loss = log_loss(one_p, 1 - one_y)
squared_error = np.mean((one_p - one_y) ** 2)


def slopes(line: float) -> list[float]:
    """For one male: p, then each loss's numerical gradient."""
    change = 0.0001
    low, high = sigmoid(line - change), sigmoid(line + change)
    square_rise = (high - 1) ** 2 - (low - 1) ** 2
    log_rise = log_loss(high, 1) - log_loss(low, 1)
    return [
        round(sigmoid(line), 3),
        round(square_rise / (2 * change), 3),
        round(log_rise / (2 * change), 3),
    ]


unsure, wrong = slopes(0), slopes(-5)
rows = [slopes(2), unsure, slopes(-2), wrong]
steeper = "The first" if unsure[1] < wrong[1] else "The second"
