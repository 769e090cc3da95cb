from learn import check, km, price


# region: answer
def suspect_gradient(w: float) -> float:
    total = 0.0
    for distance, paid in zip(km, price):
        error = w * distance - paid
        total += 2 * error * distance
    return total / len(km)


check(0, suspect_gradient(0))
# endregion
