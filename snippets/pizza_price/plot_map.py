# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the lowest part of the cost, from above."""

import matplotlib.pyplot as plt
from closed_form import best_b, best_w, lowest, x_mean
from learn import cost

MODEL, COST = "C1", "C2"


def spread(low: float, high: float, count: int) -> list[float]:
    return [low + (high - low) * i / (count - 1) for i in range(count)]


def label(text: str, place: tuple, shift: tuple, **style: str) -> None:
    """Write beside a place on the map, shifted by some points."""
    plt.annotate(text, place, shift, textcoords="offset points", **style)


def draw_map(ws: list[float], bs: list[float], rings: list[float]) -> None:
    heights = [[cost(w, b) for w in ws] for b in bs]
    plt.figure(figsize=(4.6, 4))
    plt.contour(ws, bs, heights, rings, colors=COST, linewidths=1)
    plt.scatter([best_w], [best_b], 60, "black", marker="x", zorder=4)
    plt.xlabel("w ($ per inch)")
    plt.ylabel("b ($)")


def mark_ring(ring: float, b: float, ws: list[float], text: str) -> None:
    """Write a ring's cost on it, at whichever of ws is nearest."""
    w = min(ws, key=lambda w: abs(cost(w, b) - ring))
    gap = {"color": "white", "pad": 1}
    plt.text(w, b, text, color=COST, ha="center", va="center", bbox=gap)


# Along the valley floor, the mean pizza keeps its price. The cost there
# grows with the square of the distance, which puts A and B on one ring.
ring = max(0.2, round(3 * lowest, 1))
growth = cost(best_w + 1, best_b - x_mean) - lowest
reach = ((ring - lowest) / growth) ** 0.5
point_a = (best_w + reach, best_b - reach * x_mean)
point_b = (best_w - reach, best_b + reach * x_mean)

rings = [ring / 2, ring, 2 * ring]
west, east, south, north = 0.85, 1.31, -1.1, 4.3
is_in_view = all(
    west < w < east and south < b < north for w, b in [point_a, point_b]
)
draw_map(spread(west, east, 60), spread(south, north, 60), rings)
for level, b in zip(rings, [1.1, 0.45, -0.3]):
    floor = best_w + (best_b - b) / x_mean
    mark_ring(level, b, spread(west, floor, 200), f"{level}")
for name, point in [("A", point_a), ("B", point_b)]:
    plt.scatter([point[0]], [point[1]], color=MODEL, zorder=3)
label("A", point_a, (4, -12), color=MODEL, weight="bold")
label("B", point_b, (-12, 4), color=MODEL, weight="bold")
label(
    f"lowest: {lowest:.2f}",
    (best_w, best_b),
    (40, 45),
    arrowprops={"arrowstyle": "-", "color": "gray", "shrinkB": 6},
)
plt.show()
