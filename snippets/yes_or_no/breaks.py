# /// script
# dependencies = ["numpy"]
# ///
"""Weights that never stop growing, and an infinite loss."""

import numpy as np
from learn import log_loss, sigmoid

np.seterr(divide="ignore")  # log(0) is on purpose here

# region: four
four_x = np.array([-2, -1, 1, 2])  # two light, two heavy
four_y = np.array([0, 0, 1, 1])  # two female, two male


def weight_after(steps: int, penalty: float) -> float:
    w, learning_rate = 0.0, 1
    for step in range(steps):
        errors = sigmoid(w * four_x) - four_y
        gradient = np.mean(errors * four_x) + 2 * penalty * w
        w = w - learning_rate * gradient
    return w
    # endregion


# region: grow
for steps in [50, 500, 5000]:
    weight = weight_after(steps, penalty=0)
    print(f"{steps} steps: w = {weight:.2f}")
# endregion

settles = bool(weight - weight_after(500, penalty=0) < 0.1)
cured = weight_after(500, penalty=0.01)
cured_later = weight_after(5000, penalty=0.01)
all_right = bool(np.all((weight_after(1, 0) * four_x > 0) == four_y))

# region: certain
sure = sigmoid(np.array([40]))
print("p:", sure)
print("loss for a female:", log_loss(sure, np.array([0])))
# endregion
