"""The best line in one go, and how near the loop came to it."""

from learn import b, cost, f, m, price, size, w, xs, ys

# region: solve
x_mean = sum(xs) / m
y_mean = sum(ys) / m
top = 0.0
bottom = 0.0
for i in range(m):
    x_offset = xs[i] - x_mean
    y_offset = ys[i] - y_mean
    top += x_offset * y_offset
    bottom += x_offset * x_offset

best_w = top / bottom
best_b = y_mean - best_w * x_mean
# endregion

lowest = cost(best_w, best_b)
rows = [
    ("w", w, best_w),
    ("b", b, best_b),
    ("cost", cost(w, b), lowest),
    (f"{size} inches ($)", price, f(size, best_w, best_b)),
]
b_gap = best_b - b
