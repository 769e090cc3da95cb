from learn import check, km, price


# region: question
def suspect_gradient(w: float) -> float:
    total = 0.0
    for distance, paid in zip(km, price):
        error = w * distance - paid
        total = 2 * error * distance
    return total / len(km)
    # endregion


# region: answer
w = 0
check(w, suspect_gradient(w))
# endregion
