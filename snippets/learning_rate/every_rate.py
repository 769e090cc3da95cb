# /// script
# dependencies = ["matplotlib"]
# ///
"""Slide the learning rate from a crawl until the loop blows up."""

from math import isclose

import matplotlib.pyplot as plt
from by_hand import best, limit, one_step
from learn import km, mean_squared_error, steps, train
from matplotlib.animation import ArtistAnimation

MODEL, ERROR = "C1", "C2"
CENT = 0.01
HOPS = 5


def behaviour(guesses: list[float]) -> tuple[str, str]:
    """A name for what the run did, and the evidence."""
    gaps = [w - best for w in guesses]
    ending = f"After {steps} steps, w is {guesses[-1]:.2f}."
    if isclose(guesses[1], best):
        return "lands in one step", f"w goes straight to {guesses[1]:.2f}."
    if isclose(gaps[1], -gaps[0]):
        ends = f"{guesses[0]:g} and {round(guesses[1], 2):g}"
        return "swings for ever", f"This is the limit: w flips between {ends}."
    if abs(gaps[1]) > abs(gaps[0]):
        return "blows up", ending
    if abs(gaps[-1]) < CENT:
        arrival = [abs(gap) < CENT for gap in gaps].index(True)
        ending = f"w is within a cent of the answer at step {arrival}."
    if gaps[0] * gaps[1] < 0:
        return "bounces", ending
    return "settles" if abs(gaps[-1]) < CENT else "crawls", ending


figure, (bowl, path) = plt.subplots(2, figsize=(4.6, 4.8))
ws = [best * (i / 10 - 1) for i in range(41)]
bowl.plot(ws, [mean_squared_error(w, km) for w in ws], color=ERROR)
start = (0, mean_squared_error(0, km))
bowl.plot(*start, "o", color="black", fillstyle="none", ms=11)
bowl.annotate("start", start, (-38, -12), textcoords="offset points")
bowl.set(xlabel="w (€ per km)", ylabel="loss (€²)")
bowl.set_title(" ")  # room for the name of each frame
bowl.set(xlim=bowl.get_xlim(), ylim=bowl.get_ylim())
path.plot([0, steps], [best, best], ":", color="gray")
path.text(steps + 0.5, best, "answer", color="gray", va="center")
path.set(xlim=(-0.5, steps + 4), ylim=(ws[0], ws[-1]))
path.set(xlabel="step", ylabel="w (€ per km)")
path.set_xticks(range(0, steps + 1, 5))

rates = sorted([n / 1000 for n in range(1, 27)] + [one_step, limit])
style = {"color": MODEL, "linewidth": 1.2, "markersize": 4}
middle = {"ha": "center", "va": "bottom", "transform": bowl.transAxes}
frames, captions = [], []
for rate in rates:
    guesses = train(km, rate, steps)
    hops = guesses[: HOPS + 1]
    heights = [mean_squared_error(w, km) for w in hops]
    name, evidence = behaviour(guesses)
    frames.append(
        bowl.plot(hops, heights, "D-", **style)
        + path.plot([round(w, 3) for w in guesses], "D-", **style)
        + [bowl.text(0.5, 1.02, f"{rate:.4g} {name}", **middle)]
    )
    caption = f"At {rate:.4g} it {name}. {evidence}"
    captions.append(caption.replace("-", "−"))

film = ArtistAnimation(figure, frames)
plt.show()
