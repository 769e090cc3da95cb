"""Try the loss and the slope on their own."""

from learn import km, mean_squared_error, price, slope

# region: scores
for w in [0, 1, 1.5, 2, 3]:
    loss = mean_squared_error(w)
    print(f"w = {w:.1f}: loss = {loss:.2f}")
# endregion

# region: slopes
for w in [0, 1.5, 3]:
    measured = slope(w, 0.000001)
    print(f"w = {w:.1f}: slope = {measured:.2f}")
# endregion

receipts = list(zip(km, price))
