# /// script
# dependencies = ["matplotlib", "numpy"]
# ///
"""Draw some pictures, the mistakes, the weights and a drawing."""

import matplotlib.pyplot as plt
import numpy as np
from by_hand import row
from learn import forward, held_x, held_y, network
from pad import read


def show(pictures: list, titles: list[str], colours: dict) -> None:
    """Draw pictures of 64 numbers, four to a row."""
    rows = max((len(pictures) + 3) // 4, 1)
    figure, grid = plt.subplots(rows, 4)
    figure.set_figheight(figure.get_figwidth() * 0.3 * rows)
    for axes in grid.flat:
        axes.axis("off")
    for axes, picture, title in zip(grid.flat, pictures, titles):
        axes.imshow(np.reshape(picture, (8, 8)), **colours)
        axes.set_title(title, loc="center")
    plt.show()


INK = {"cmap": "gray_r", "vmin": 0, "vmax": 1}

# region: digits
firsts = [held_x[held_y == digit][0] for digit in [0, 4, 7]]
show([row[:64] / 16, *firsts], ["this one", "0", "4", "7"], INK)
# endregion

# region: mistakes
guesses = forward(network, held_x)[1].argmax(axis=1)
wrong = np.flatnonzero(guesses != held_y)
mistake_count = len(wrong)
titles = [f"{held_y[i]} as {guesses[i]}" for i in wrong[:8]]
show(list(held_x[wrong[:8]]), titles, INK)
# endregion

# region: weights
weights = list(network[0].T[:8].round(2))
names = [f"no. {i + 1}" for i in range(8)]
show(weights, names, {"cmap": "RdBu_r", "vmin": -1, "vmax": 1})
# endregion

# region: drawing
seven = np.array([[0.1, 0.1], [0.4, 0.1], [0.22, 0.5]])
said = read([seven.tolist()])["say"]
pixels = read([seven.tolist()])["pixels"]
_, (left, right) = plt.subplots(1, 2)
left.plot(*seven.T, color="C0")
left.set(xlim=(0, 1), ylim=(1, 0), aspect=1, title="drawn")
left.spines[:].set_visible(True)
right.imshow(pixels, **INK)
right.set(title="prepared")
for axes in (left, right):
    axes.set(xticks=[], yticks=[])
plt.show()
# endregion
