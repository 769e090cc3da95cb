# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw four learning rates: their steps on the bowl, and their losses."""

import matplotlib.pyplot as plt
from by_hand import best
from four_rates import named
from learn import km, mean_squared_error, train

MODEL, ERROR = "C1", "C2"

# region: bowls
hops = 4
ws = [best * (i / 7 - 1) for i in range(29)]
bowl = [mean_squared_error(w, km) for w in ws]
figure, panels = plt.subplots(
    2, 2, sharex=True, sharey=True, figsize=(4.6, 4.4)
)
for panel, (name, rate) in zip(panels.flat, named.items()):
    guesses = train(km, rate, hops)
    heights = [mean_squared_error(w, km) for w in guesses]
    panel.plot(ws, bowl, color=ERROR, linewidth=1.2)
    panel.plot(guesses, heights, "D-", color=MODEL, linewidth=1.2, ms=4)
    panel.plot(
        guesses[0], heights[0], "o", color="black", fillstyle="none", ms=11
    )
    panel.set_title(f"{rate} {name}")
figure.supxlabel("w (€ per km)", size="medium")
figure.supylabel("loss (€²)", size="medium")
plt.show()
# endregion

# region: curves
ceiling = 2 * mean_squared_error(0, km)
for (name, rate), style, step in zip(
    named.items(), ["-", ":", "--", "-."], [4, 1, 2, 2]
):
    heights = [mean_squared_error(w, km) for w in train(km, rate, 8)]
    plt.plot(heights, style, color=ERROR)
    shift = {"settles": (-6, -14), "blows up": (8, -6)}.get(name, (4, 4))
    spot = (step, min(heights[step], ceiling))
    plt.annotate(name, spot, shift, textcoords="offset points")
plt.ylim(-ceiling / 8, ceiling)
plt.xlabel("step")
plt.ylabel("loss (€²)")
plt.show()
# endregion
