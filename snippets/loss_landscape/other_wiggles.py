"""A wiggle that is too large, and two that are too tiny."""

from learn import gradient, slope

# region: large
w = 1
print(f"formula: {gradient(w):.2f}")
for size in [0.5, 1, 2]:
    print(f"wiggle {size}: {slope(w, size):.2f}")
# endregion

# region: tiny
for size in [1e-6, 1e-10, 1e-15, 1e-20]:
    print(f"wiggle {size}: {slope(w, size):.2f}")
# endregion
