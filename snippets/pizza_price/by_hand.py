"""The cost of one guess, a pizza at a time, and its slope."""

from learn import cost, f, gradients, m, xs, ys

menu = list(zip(xs, ys))

# region: wiggle
w, b = 1, 2
wiggle = 0.000001
rise = cost(w + wiggle, b) - cost(w, b)
dj_dw, dj_db = gradients(w, b)
print(f"by wiggling: {rise / wiggle:.3f}")
print(f"by formula:  {dj_dw:.3f}")
# endregion

rows = []
total = 0.0
for i in range(m):
    prediction = f(xs[i], w, b)
    error = prediction - ys[i]
    rows.append((i + 1, xs[i], prediction, ys[i], error, error * error))
    total += error * error

twice_m = 2 * m
j = cost(w, b)
