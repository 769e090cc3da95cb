# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the line that fails, and a neuron that bends."""

import matplotlib.pyplot as plt
from by_hand import b, bent, w, x
from learn import bend, km, price
from tariff import line_b, line_w

DATA, MODEL, ERROR = "C0", "C1", "C2"

# region: line
ends = [1, 15]
plt.plot(ends, [line_w * far + line_b for far in ends], color=MODEL)
for far, paid in zip(km, price):
    plt.plot([far, far], [paid, line_w * far + line_b], ":", color=ERROR)
plt.scatter(km, price, color=DATA, zorder=3)
plt.text(9.6, 18, "receipts", color=DATA, ha="right", va="center")
plt.text(8.5, 12, "best line", color=MODEL)
plt.xticks(km)
plt.yticks(range(0, 25, 6))
plt.xlabel("distance (km)")
plt.ylabel("price (€)")
plt.show()
# endregion

# region: neuron
across = [-1.5, -b / w, 1.5]
lines = [w * place + b for place in across]
plt.plot(across, lines, "--", color="gray")
plt.plot(across, [bend(line) for line in lines], color=MODEL, linewidth=3)
plt.plot(x, bent, "D", color=MODEL)
plt.text(-0.95, -2.6, "the line", color="gray")
plt.text(-1.5, 0.4, "off", color=MODEL)
plt.text(1, 4.6, "on", color=MODEL, ha="right")
plt.text(x + 0.1, bent - 0.7, f"x = {x} gives {bent}", color=MODEL)
plt.xticks([-1, 0, 1])
plt.xlabel("x (standardised distance)")
plt.ylabel("what the neuron gives")
plt.show()
# endregion
