# /// script
# dependencies = ["numpy"]
# ///
"""Learn a taxi's fare and pickup fee, with arrays."""

# region: data
import numpy as np

km = np.array([1, 2, 4, 5, 8, 10])
price = np.array([4.7, 5.8, 9.3, 10.2, 15.3, 17.9])
# endregion


# region: descend
def descend(x: np.ndarray, y: np.ndarray) -> tuple:
    w, b = 0.0, 0.0
    losses = []
    for step in range(steps):
        errors = w * x + b - y
        losses.append(np.mean(errors**2))
        w = w - learning_rate * np.mean(2 * errors * x)
        b = b - learning_rate * np.mean(2 * errors)
    return w, b, losses


learning_rate = 0.02
steps = 2000
w, b, losses = descend(km, price)
print(f"w = {w:.6f}, b = {b:.6f}")
# endregion

# region: answer
ride = 7
fare = w * ride + b
print(f"loss: {losses[0]:.2f} -> {losses[-1]:.2f}")
print(f"{ride} km: €{fare:.2f}")
# endregion
