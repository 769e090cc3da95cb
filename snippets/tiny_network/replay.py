# /// script
# dependencies = ["matplotlib"]
# ///
"""Film the neurons' pieces, and their sum, as the network trains."""

import matplotlib.pyplot as plt
from learn import guesses, km, losses, price, steps
from matplotlib.animation import ArtistAnimation
from pieces import corner, fare_for, neurons_of, piece

DATA, MODEL = "C0", "C1"
NEAR, FAR = 1, 15
LOOKS = [("C3", "-", "bottom"), ("C4", "--", "top")]

figure, (parts, whole) = plt.subplots(2, figsize=(4.6, 4.8), sharex=True)
parts.set(title="The pieces…", ylabel="piece (€)", ylim=(-27, 36))
whole.set(title="…and their sum", ylabel="price (€)", ylim=(3, 23))
whole.set(xlabel="distance (km)", xlim=(NEAR, FAR + 3.4), xticks=km)
whole.set_yticks([6, 12, 18])
whole.scatter(km, price, color=DATA, zorder=3)
whole.text(km[0], price[0] - 2.4, "receipts", color=DATA)


def draw(network: list[float]) -> list:
    base = network[0]
    drawn = [
        *parts.plot([NEAR, FAR], [base, base], ":", color="gray"),
        parts.text(NEAR + 0.3, base + 1.5, "base", color="gray"),
    ]
    turns = [NEAR, FAR]
    for i, neuron in enumerate(neurons_of(network)):
        colour, dashes, side = LOOKS[i]
        turn = min(max(corner(neuron), NEAR), FAR)
        turns.append(turn)
        across = [NEAR, turn, FAR]
        up = [round(piece(neuron, far), 3) for far in across]
        drawn += parts.plot(across, up, dashes, color=colour)
        label = f" neuron {i + 1}"
        drawn.append(parts.text(FAR, up[-1], label, color=colour, va=side))
    turns.sort()
    fares = [fare_for(network, far) for far in turns]
    drawn += whole.plot(turns, fares, color=MODEL)
    return [*drawn, whole.text(FAR, fares[-1], " network", color=MODEL)]


def story(step: int) -> str:
    if step == 0:
        return "The first guess is little more than the base."
    if step <= 50:
        return "Neuron 1 grows steeper, and the base sinks."
    if step <= 400:
        return "Neuron 2 bends the long rides back down."
    if step < steps:
        return "The corners slide into place."
    return "The pieces add up to the tariff."


stops = [0, 2, 5, 10, 15, 20, 30, 40, 50, 75, 100, 125, 150, 200, 250]
stops += [300, 350, 400, 500, 600, 700, 800, 1000, 1250, 1500, steps]
frames = [draw(guesses[step]) for step in stops]
captions = [
    f"Step {step:,}, loss {losses[step]:.2f}. {story(step)}" for step in stops
]
film = ArtistAnimation(figure, frames)
plt.show()
