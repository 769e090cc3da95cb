# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the loss curves of four learning rates."""

import matplotlib.pyplot as plt
from by_hand import endings
from four_rates import named
from learn import km, mean_squared_error, train

ERROR = "C2"

# region: curves
ceiling = 2 * mean_squared_error(0, km)
for (name, rate), style, step in zip(
    named.items(), ["-", ":", "--", "-."], [4, 1, 2, 2]
):
    heights = [mean_squared_error(w, km) for w in train(km, rate, 8)]
    plt.plot(heights, style, color=ERROR)
    shift = {"settles": (-6, -14), "blows up": (8, -6)}.get(name, (4, 4))
    spot = (step, min(heights[step], ceiling))
    plt.annotate(endings[name], spot, shift, textcoords="offset points")
plt.ylim(-ceiling / 8, ceiling)
plt.xlabel("step")
plt.ylabel("loss (€²)")
plt.show()
# endregion
