"""The same descent on each side of the limit of alpha."""

from learn import cost, descend, m, xs

# region: edge
close_alphas = [0.0124, 0.0125]
for close_alpha in close_alphas:
    print(f"alpha = {close_alpha}")
    path = descend(close_alpha, 100)
    for iteration in [0, 10, 100]:
        w, b = path[iteration]
        j = cost(w, b)
        print(f"after {iteration:3}: J = {j:.1f}")
# endregion

# The limit is 2 divided by the curvature, where that is greatest.
mean_x = sum(xs) / m
mean_square = sum(x * x for x in xs) / m
spread = ((mean_square - 1) ** 2 + 4 * mean_x**2) ** 0.5
limit = 4 / (mean_square + 1 + spread)

# How many times more sharply the walls curve than the floor.
narrowness = (mean_square + 1 + spread) / (mean_square + 1 - spread)
