# /// script
# dependencies = ["matplotlib", "numpy"]
# ///
"""Draw residual plots: an arch, a shapeless band, and an outlier."""

import matplotlib.pyplot as plt
from breaks import freezer_day, new_b, new_w, parabola
from learn import b, residuals, training, w

DATA, MODEL, ERROR = "C0", "C1", "C2"


def draw_residuals(rows: list, misses: list) -> None:
    xs = [x for x, y in rows]
    plt.axhline(0, color=MODEL)
    plt.vlines(xs, 0, misses, color=ERROR, linestyles=":")
    plt.scatter(xs, misses, color=DATA, zorder=3)
    plt.xticks(range(15, 31, 5))
    plt.xlabel("temperature (°C)")
    plt.ylabel("residual (cones)")


# region: arch
figure, (above, below) = plt.subplots(2, sharex=True, figsize=(4.6, 4.6))
xs, ys = zip(*sorted(training))
predictions = [w * x + b for x in xs]
above.plot(xs, predictions, color=MODEL)
above.vlines(xs, predictions, ys, color=ERROR, linestyles=":")
above.scatter(xs, ys, color=DATA, zorder=3)
above.text(21, 122, "the line", color=MODEL)
above.set_ylabel("cones sold")
draw_residuals(training, residuals(training, w, b))
below.text(20, -6, "the line, laid flat", color=MODEL)
below.set_ylim(-28, 28)
plt.show()
# endregion

# region: band
plt.figure(figsize=(4.6, 2.4))
draw_residuals(training, [y - parabola(x) for x, y in training])
plt.ylim(-28, 28)
plt.show()
# endregion

# region: outlier
rows = training + [freezer_day]
misses = residuals(rows, new_w, new_b)
plt.figure(figsize=(4.6, 2.6))
draw_residuals(rows, misses)
plt.text(28.4, misses[-1], "the freezer broke", ha="right", va="center")
plt.show()
# endregion

band = [y - parabola(x) for x, y in sorted(training)]
halves = band[: len(band) // 2], band[len(band) // 2 :]
is_scattered = all(min(half) < 0 < max(half) for half in halves)
