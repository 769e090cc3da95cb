# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the line that arrived, and the one that crawled."""

import learn
import matplotlib.pyplot as plt
import unscaled

DATA, MODEL, OTHER = "C0", "C1", "C3"

ends = [0, 3000]
plt.plot(ends, [learn.w * x + learn.b for x in ends], color=MODEL)
crawled = [unscaled.w_raw * x + unscaled.b_raw for x in ends]
plt.plot(ends, crawled, "--", c=OTHER)
plt.scatter(learn.area, learn.price, color=DATA, zorder=3)
plt.text(60, 205, "standardised", color=MODEL)
plt.text(750, 70, "unscaled", color=OTHER)
plt.text(2200, 265, "the sales", color=DATA)
plt.xlim(ends)
plt.ylim(bottom=0)
plt.xlabel("area (sq ft)")
plt.ylabel("price ($ thousand)")
plt.show()
