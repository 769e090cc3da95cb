from learn import residuals, train, training

typed = [(x, 14 if x == 20 else y) for x, y in training]


# region: answer
def worst_day(rows: list) -> tuple:
    """The row that lies furthest from the line."""
    w, b = train(rows)[:2]
    sizes = [abs(r) for r in residuals(rows, w, b)]
    return rows[sizes.index(max(sizes))]


print(worst_day(typed))
# endregion

found = worst_day(typed)
real = dict(training)[found[0]]
