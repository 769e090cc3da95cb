"""A borrowed learning rate, and momentum that never fades."""

from learn import mean_squared_error, towns, train


# region: borrowed
def show_last(path: list) -> None:
    ending = [mean_squared_error(w, b) for w, b in path[-5:]]
    print("last losses:", [round(loss) for loss in ending])


borrowed = train(towns, 1, 0.01, 0)
show_last(borrowed)
# endregion

# region: frictionless
never_fades = train(towns, 97, 0.01, 1)
show_last(never_fades)
# endregion


def settles(path: list) -> bool:
    ending = [mean_squared_error(w, b) for w, b in path[-5:]]
    return max(ending) - min(ending) < 1


borrowed_settles = settles(borrowed)
frictionless_settles = settles(never_fades)
