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
NAMES = 1.6  # the w at which the racers' names are written
styles = {
    "full batch": ("black", "s"),
    "mini-batch": ("C3", "^"),
    "per-example": ("C4", "o"),
    "momentum": ("C1", "D"),
}

figure, axes = plt.subplots(figsize=(4.6, 4.6))
ws, bs = np.meshgrid(np.linspace(0.4, NAMES, 50), np.linspace(-4.8, 0.5, 50))
heights = mean_squared_error(ws, bs)
rings = {9.6: -2.9, 11: -1.7, 15: -2.4}
axes.contour(ws, bs, heights, list(rings), colors=LOSS, linewidths=0.7)
for level, b in rings.items():
    wall = np.linspace(0.4, best_w + (best_b - b) / 10, 200)
    w = wall[np.argmin(np.abs(mean_squared_error(wall, b) - level))]
    gap = {"color": "white", "pad": 0}
    axes.text(w, b, level, color=LOSS, ha="center", bbox=gap, zorder=2)
axes.plot(best_w, best_b, "x", color="black", ms=11, zorder=5)
pointer = {"arrowstyle": "-", "color": "gray", "shrinkB": 8}
axes.annotate("best line", (best_w, best_b), (0.3, -4.3), arrowprops=pointer)
axes.set(xlim=(-0.08, 2.25), ylim=(-4.8, 0.5))
axes.set(xlabel="w (€100 per 1,000 people)", ylabel="b (€100)")
axes.set_title(" ")  # room for the count of rows
middle = {"ha": "center", "va": "bottom", "transform": axes.transAxes}

frames, captions = [], []
for epoch in range(0, epochs + 1, 2):
    frame = [axes.text(0.5, 1.02, f"{epoch * n:,} rows visited", **middle)]
    height = 0.6
    for name in sorted(paths, key=lambda name: -paths[name][epoch][1]):
        colour, marker = styles[name]
        tail = np.array(paths[name][max(0, epoch - TAIL) : epoch + 1])
        w, b = tail[-1]
        frame += axes.plot(*tail.T, color=colour, lw=1)
        frame += axes.plot(w, b, marker, color=colour, ms=7)
        # Each name keeps level with its racer, but below the name before.
        height = min(b, height - 0.33)
        frame += axes.plot([w, NAMES], [b, height], ":", color=colour, lw=0.7)
        label = {"color": colour, "va": "center"}
        frame.append(axes.text(NAMES + 0.01, height, name, **label))
    frames.append(frame)
    scores = [f"{name} {curves[name][epoch]:.1f}" for name in curves]
    captions.append(f"Losses: {', '.join(scores)}.")

film = ArtistAnimation(figure, frames)
plt.show()
