from learn import area


# region: answer
def standardise(xs: list) -> list:
    """The same numbers, with mean 0 and spread 1."""
    mean = sum(xs) / len(xs)
    squares = [(x - mean) ** 2 for x in xs]
    spread = (sum(squares) / len(xs)) ** 0.5
    return [(x - mean) / spread for x in xs]


metres = [x * 0.0929 for x in area]
in_feet = standardise(area)
in_metres = standardise(metres)
print(f"feet:   {in_feet[0]:.2f} to {in_feet[-1]:.2f}")
print(f"metres: {in_metres[0]:.2f} to {in_metres[-1]:.2f}")
# endregion
