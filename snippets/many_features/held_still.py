# /// script
# dependencies = ["matplotlib", "numpy"]
# ///
"""Mass against bill depth, among birds whose flippers are alike."""

import matplotlib.pyplot as plt
import numpy as np
from learn import train, x, y
from matplotlib.animation import ArtistAnimation

DATA, MODEL = "C0", "C1"
flipper, depth = x[:, 0], x[:, 2]

figure, axes = plt.subplots(figsize=(4.6, 3.6))
axes.plot(depth, y, ".", color="gray", ms=3, alpha=0.5)
axes.set(xlabel="bill depth (mm)", ylabel="mass (g)", ylim=(2500, 6500))
axes.set_title(" ")  # room for the name of each frame
middle = {"ha": "center", "va": "bottom", "transform": axes.transAxes}

groups = {"any length": flipper > 0}
for low in range(180, 230, 10):
    groups[f"{low} to {low + 9} mm"] = (low <= flipper) & (flipper < low + 10)

frames, captions, slopes = [], [], []
for name, chosen in groups.items():
    if len(set(depth[chosen])) < 2:  # too few birds for a line
        continue
    (slope,), b, _ = train(x[chosen][:, [2]], y[chosen])
    ends = np.array([depth[chosen].min(), depth[chosen].max()])
    frame = [axes.text(0.5, 1.02, f"flippers of {name}", **middle)]
    frame += axes.plot(depth[chosen], y[chosen], "o", color=DATA, ms=3)
    frames.append(frame + axes.plot(ends, slope * ends + b, color=MODEL))
    slopes.append(slope)
    captions.append(
        f"Among the {chosen.sum()} birds with flippers of {name}, the line "
        f"{'rises' if slope > 0 else 'falls'} by {abs(slope):.0f} g for each "
        "millimetre of bill depth."
    )

film = ArtistAnimation(figure, frames)
plt.show()
