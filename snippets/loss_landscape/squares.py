# /// script
# dependencies = ["matplotlib"]
# ///
"""Slide w, and watch its line, its squared errors and its loss."""

import matplotlib.pyplot as plt
from by_hand import best
from learn import km, mean_squared_error, price
from matplotlib.animation import ArtistAnimation

DATA, MODEL, ERROR = "C0", "C1", "C2"
# A euro up the page is as long as this many km across it.
# Fixing that is what keeps the squares square.
EURO_IN_KM = 0.3

ws = [tenths / 10 for tenths in range(31)]
heights = [mean_squared_error(w) for w in ws]

figure, (rides, bowl) = plt.subplots(2, figsize=(4.6, 5), height_ratios=[8, 5])
far = max(km)
rides.scatter(km, price, color=DATA, zorder=3)
rides.text(0.3, 29, "● receipts", color=DATA)
rides.text(0.3, 25.5, "□ squared errors", color=ERROR)
rides.set(xlim=(0, 15), ylim=(-1, 32), aspect=EURO_IN_KM)
rides.set(xlabel="distance (km)", ylabel="price (€)")
rides.set_xticks([0, *km])
bowl.plot(ws, heights, color=ERROR)
bowl.set(xlabel="w (€ per km)", ylabel="loss (€²)")
bowl.margins(y=0.1)


def draw_square(distance: float, paid: float, error: float) -> list:
    """One side of the square runs from the receipt to the line."""
    right = distance + abs(error) * EURO_IN_KM
    xs = [distance, distance, right, right]
    ys = [paid, paid + error, paid + error, paid]
    return rides.fill(xs, ys, facecolor=(ERROR, 0.25), edgecolor=ERROR)


frames, captions = [], []
for w, loss in zip(ws, heights):
    frame = rides.plot([0, far], [0, w * far], color=MODEL)
    areas = []
    for distance, paid in zip(km, price):
        error = w * distance - paid
        frame += draw_square(distance, paid, error)
        areas.append(f"{error * error:.2f}")
    frame += bowl.plot(w, loss, "D", color=MODEL)
    name = f"w = {w:.1f}\nloss {loss:.2f}"
    place = {"ha": "center", "va": "top", "transform": bowl.transAxes}
    frame.append(bowl.text(0.5, 0.95, name, color=MODEL, **place))
    frames.append(frame)

    if loss < 1e-9:
        captions.append(
            f"At w = {w:.1f} the line meets every receipt. "
            "The squares are gone, and the loss is 0."
        )
    else:
        side = "too low" if w < best else "too high"
        if abs(w - best) < 1e-9:
            side = "the best guess"
        captions.append(
            f"w = {w:.1f} is {side}. The areas are {', '.join(areas)}, "
            f"and their mean is {loss:.2f}."
        )

film = ArtistAnimation(figure, frames)
plt.show()
