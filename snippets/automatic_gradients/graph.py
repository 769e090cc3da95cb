# /// script
# dependencies = ["matplotlib"]
# ///
"""Film one receipt's values going down, and its gradients coming up."""

import matplotlib.pyplot as plt
from matplotlib.animation import ArtistAnimation
from one_ride import error, fare, loss, paid, ride, w

FORWARD, BACKWARD = "C1", "C2"
names = {w: "w", ride: "ride", paid: "paid"}
names |= {fare: "fare", error: "error", loss: "loss"}
places = {w: (0, 3), ride: (2, 3), fare: (1, 2), paid: (3, 2)}
places |= {error: (2, 1), loss: (2, 0)}
sums = {fare: "w * ride", error: "fare - paid", loss: "error * error"}

figure, axes = plt.subplots(figsize=(4.6, 4.6))
axes.set(xlim=(-0.7, 3.7), ylim=(-0.35, 3.35))
axes.axis("off")


def draw_link(number: object, i: int, colour: str) -> list:
    """An arrow and its slope. It points up when a gradient passes."""
    source, slope = number.links[i]
    (x0, y0), (x1, y1) = places[source], places[number]
    side = [-1, 1][i]
    start = (x0 + (0.25 * side if x0 == x1 else 0), y0 - 0.27)
    end = (x1 + 0.25 * side, y1 + 0.27)
    style = "<-" if colour == BACKWARD else "->"
    arrow = {"arrowstyle": style, "color": colour, "linewidth": 1.5}
    x = (start[0] + end[0]) / 2 + 0.2 * side
    y = (start[1] + end[1]) / 2 - 0.08
    align = ["right", "left"][i]
    return [
        axes.annotate("", end, start, arrowprops=arrow),
        axes.text(x, y, spell(f"slope {slope:g}"), ha=align, color=colour),
    ]


def spell(text: str) -> str:
    return text.replace("-", "−")


def draw(made: list, gradients: dict, active: list, colour: str) -> list:
    """The numbers made so far, with the active links in colour."""
    drawn = []
    for number in made:
        gradient = gradients.get(number, 0)
        label = f"{names[number]} = {number.value:g}\ngradient {gradient:g}"
        edge = BACKWARD if number in gradients else "gray"
        box = {"boxstyle": "round", "facecolor": "white", "edgecolor": edge}
        x, y = places[number]
        drawn.append(
            axes.text(x, y, spell(label), ha="center", va="center", bbox=box)
        )
        for i in range(len(number.links)):
            shade = colour if (number, i) in active else "gray"
            drawn += draw_link(number, i, shade)
    return drawn


def film_both_passes() -> tuple[list, list[str]]:
    made, gradients = [w, ride, paid], {}
    frames = [draw(made, gradients, [], FORWARD)]
    captions = ["Three Numbers, with no links. Every gradient starts at 0."]
    for number, working in sums.items():
        made.append(number)
        both = [(number, 0), (number, 1)]
        frames.append(draw(made, gradients, both, FORWARD))
        captions.append(
            f"Forward: {names[number]} = {working} = {number.value:g}. "
            "It stores two links."
        )

    gradients[loss] = 1
    frames.append(draw(made, gradients, [], BACKWARD))
    captions.append("Backward: the gradient of the loss itself is 1.")
    for number in reversed(sums):
        for i, (source, slope) in enumerate(number.links):
            total = gradients.get(source, 0) + slope * gradients[number]
            gradients[source] = total
            frames.append(draw(made, gradients, [(number, i)], BACKWARD))
            captions.append(
                spell(
                    f"Backward: {names[number]} passes slope {slope:g} × "
                    f"gradient {gradients[number]:g} to {names[source]}, "
                    f"which now has {total:g}."
                )
            )
    assert all(gradients[number] == number.gradient for number in made)
    return frames, captions


frames, captions = film_both_passes()
film = ArtistAnimation(figure, frames)
plt.show()
