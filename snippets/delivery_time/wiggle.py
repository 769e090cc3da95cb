"""Find the gradient for b by wiggling it."""

from learn import km, minutes, n


# region: loss
def mean_squared_error(w: float, b: float) -> float:
    """How wrong the line is, over all the trips."""
    total = 0.0
    for distance, actual in zip(km, minutes):
        error = w * distance + b - actual
        total += error * error
    return total / n
    # endregion


# region: wiggle
w = 3
wiggle = 0.000001
for b in [0, 2, 6]:
    before = mean_squared_error(w, b)
    after = mean_squared_error(w, b + wiggle)
    slope = (after - before) / wiggle
    print(f"b = {b}: slope = {slope:.2f}")
# endregion

# region: errors
for b in [0, 2, 6]:
    total = 0.0
    for distance, actual in zip(km, minutes):
        total += w * distance + b - actual
    print(f"b = {b}: mean error = {total / n:.2f}")
# endregion
