# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the fitted line and the learning curve."""

import matplotlib.pyplot as plt
from learn import b, f, iterations, losses, price, size, w, xs, ys

DATA, MODEL, COST = "C0", "C1", "C2"

# region: line
far = max(xs) + 2
plt.plot([0, far], [f(0, w, b), f(far, w, b)], color=MODEL)
plt.scatter(xs, ys, color=DATA, zorder=3)
plt.text(xs[1] - 0.6, ys[1] + 1, "the menu", color=DATA, ha="right")
plt.text(2.5, b + 0.6, f"f(x) = {w:.2f}x + {b:.2f}", color=MODEL)
plt.plot([size, size, 0], [0, price, price], ":", color="gray")
plt.scatter([size], [price], color=MODEL, marker="D", zorder=3)
plt.text(0.5, price + 0.7, f"{size} inches: ${price:.2f}", color=MODEL)
plt.xticks(range(0, far + 1, 5))
plt.xlim(0, far)
plt.ylim(bottom=0)
plt.xlabel("diameter, x (inches)")
plt.ylabel("price, y ($)")
plt.show()
# endregion

# region: curve
early = 20
figure, (first, rest) = plt.subplots(2, figsize=(4.6, 4.6))
figure.set_layout_engine("constrained", hspace=0.12)
first.plot(losses[: early + 1], marker="o", markersize=4, color=COST)
first.set_title(f"The first {early} iterations")
first.set_xticks(range(0, early + 1, 5))
first.set_xlabel("iteration")
first.set_ylabel("cost, J ($²)")

later = range(early, iterations + 1, 100)
rest.plot(later, [losses[iteration] for iteration in later], color=COST)
rest.set_title("All the rest, magnified")
rest.set_ylim(0, 1.1 * losses[early])
rest.set_xlabel("iteration")
rest.set_ylabel("cost, J ($²)")
plt.show()
# endregion
