"""The same descent on each side of the limit of alpha."""

from learn import cost, descend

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

# The limit lies between the two, so keep halving the gap.
settles, blows_up = close_alphas
for halving in range(10):
    limit = (settles + blows_up) / 2
    w, b = descend(limit, 1000)[-1]
    if cost(w, b) < cost(0, 0):
        settles = limit
    else:
        blows_up = limit
