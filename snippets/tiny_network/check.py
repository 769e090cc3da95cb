"""Check every gradient of the network by wiggling."""

from learn import gradient, mean_squared_error, start

# region: check
wiggle = 0.000001
names = ["base", "w1", "b1", "v1", "w2", "b2", "v2"]
before = mean_squared_error(start)

print("      formula  wiggle")
for i, formula in enumerate(gradient(start)):
    moved = list(start)  # a copy
    moved[i] += wiggle
    rise = mean_squared_error(moved) - before
    measured = rise / wiggle
    print(f"{names[i]:5}{formula:8.3f}{measured:8.3f}")
# endregion

count = len(start)
