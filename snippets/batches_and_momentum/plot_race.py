# /// script
# dependencies = ["matplotlib", "numpy"]
# ///
"""Replay the race on a contour map."""

import matplotlib.pyplot as plt
import numpy as np
from learn import epochs, mean_squared_error
from matplotlib.animation import ArtistAnimation
from race import best_b, best_w, curves, n, paths

LOSS = "C2"
TAIL = 8
LEFT, RIGHT = 0.55, 1.5
styles = {
    "full batch": ("black", "s"),
    "mini-batch": ("C3", "^"),
    "per-example": ("C4", "o"),
    "momentum": ("C1", "D"),
}

figure, axes = plt.subplots(figsize=(4.6, 4.6))
ws, bs = np.meshgrid(np.linspace(LEFT, RIGHT, 50), np.linspace(-4.8, 0.5, 50))
heights = mean_squared_error(ws, bs)
rings = axes.contour(
    ws, bs, heights, [9.6, 10.5, 13], colors=LOSS, linewidths=0.7
)
axes.clabel(rings, manual=[(1.2, -4.4), (0.97, -2.9), (0.8, -2.2)], fmt="%g")
axes.plot(best_w, best_b, "x", color="black", ms=11, zorder=5)
pointer = {"arrowstyle": "-", "color": "gray", "shrinkB": 8}
axes.annotate("best line", (best_w, best_b), (0.68, -4.3), arrowprops=pointer)
axes.set(xlim=(LEFT, RIGHT), ylim=(-4.8, 0.5))
axes.set(xlabel="w (€100 per 1,000 people)", ylabel="b (€100)")
axes.set_title(" ")  # room for the count of rows
middle = {"ha": "center", "va": "bottom", "transform": axes.transAxes}

frames, captions = [], []
for epoch in range(0, epochs + 1, 2):
    frame = [axes.text(0.5, 1.02, f"{epoch * n:,} rows visited", **middle)]
    height = 0.65
    for name in sorted(paths, key=lambda name: -paths[name][epoch][1]):
        colour, marker = styles[name]
        tail = np.array(paths[name][max(0, epoch - TAIL) : epoch + 1])
        w, b = np.clip(tail[-1, 0], LEFT, RIGHT), tail[-1, 1]
        frame += axes.plot(*tail.T, color=colour, lw=1)
        frame += axes.plot(w, b, marker, color=colour, ms=7, clip_on=False)
        # Each name keeps level with its racer, but below the name before.
        height = min(b, height - 0.33)
        frame += axes.plot([w, RIGHT], [b, height], ":", color=colour, lw=0.7)
        label = {"color": colour, "va": "center"}
        frame.append(axes.text(RIGHT + 0.01, height, name, **label))
    frames.append(frame)
    leader = min(curves, key=lambda name: round(curves[name][epoch], 6))
    score = f"Lowest loss: {leader}, {curves[leader][epoch]:.2f}."
    start = "All four start at w = 0, off the left of the map."
    captions.append(f"Epoch {epoch}. {score}" if epoch else start)

film = ArtistAnimation(figure, frames)
plt.show()
