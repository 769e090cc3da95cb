# /// script
# dependencies = ["numpy"]
# ///
"""Arithmetic on every receipt at once."""

import numpy as np
from learn import km, price

# region: times
print([1, 2, 4] * 2)
print(np.array([1, 2, 4]) * 2)
# endregion

# region: errors
guess_w, guess_b = 1, 3
predictions = guess_w * km + guess_b
errors = predictions - price
print(predictions)
print(errors)
# endregion

# region: means
loss = np.mean(errors**2)
gradient_w = np.mean(2 * errors * km)
gradient_b = np.mean(2 * errors)
print(f"loss: {loss:.2f}")
print(f"gradients: {gradient_w:.2f}, {gradient_b:.2f}")
# endregion

receipts = list(zip(km, price))
rows = list(zip(km, errors, errors**2, 2 * errors * km))
rows.append(("mean", np.mean(errors), loss, gradient_w))
