"""Catch a gradient that leaves out the distance."""

from learn import check, km, price


# region: wrong
def hasty_gradient(w: float) -> float:
    total = 0.0
    for distance, paid in zip(km, price):
        error = w * distance - paid
        total += 2 * error
    return total / len(km)


for w in [0, 1.5]:
    check(w, hasty_gradient(w))
# endregion
