from learn import xs


# region: answer
def is_dead(w: float, b: float) -> bool:
    rides_on = 0
    for x in xs:
        if w * x + b > 0:
            rides_on += 1
    return rides_on == 0


print(is_dead(1, -2), is_dead(-2, -2))
# endregion
