# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the learning loop as three boxes in a ring."""

import matplotlib.pyplot as plt

DATA, MODEL, ERROR = "C0", "C1", "C2"


def box(x: float, y: float, title: str, detail: str, color: str) -> None:
    corner = (x - 2.1, y - 0.8)
    outline = plt.Rectangle(corner, 4.2, 1.6, fill=False, color=color, lw=2)
    plt.gca().add_patch(outline)
    plt.text(x, y + 0.12, title, ha="center", color=color, size=14)
    plt.text(x, y - 0.5, detail, ha="center")


def arrow(start: tuple[float, float], end: tuple[float, float]) -> None:
    style = {"arrowstyle": "-|>", "color": "gray", "linewidth": 2}
    plt.annotate("", end, start, arrowprops=style)


box(5, 6, "1. Predict", "using the guess", MODEL)
box(7.8, 2.5, "2. Measure", "how wrong was it?", ERROR)
box(2.2, 2.5, "3. Nudge", "to a better guess", "black")

arrow((6.3, 5.1), (7.6, 3.4))
plt.text(7.3, 4.3, "predictions", color=MODEL)
arrow((5.65, 2.5), (4.35, 2.5))
plt.text(5, 2.8, "loss", ha="center", color=ERROR)
arrow((2.4, 3.4), (3.7, 5.1))
plt.text(2.7, 4.3, "4. Repeat", ha="right", size=14)
arrow((7.8, 0.7), (7.8, 1.65))
plt.text(7.8, 0.25, "the real answers", ha="center", color=DATA)

plt.axis((0, 10, 0, 7))
plt.axis("off")
plt.show()
