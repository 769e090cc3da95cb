"""A wiggle that is too large, a good one, and one that is too tiny."""

from learn import slope

# region: sizes
w = 0
for size in [3, 1e-6, 1e-20]:
    print(f"wiggle {size}: slope {slope(w, size):.2f}")
# endregion
