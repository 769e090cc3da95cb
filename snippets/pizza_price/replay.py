# /// script
# dependencies = ["matplotlib"]
# ///
"""Film the descent three ways: the line, the cost and the map."""

import matplotlib.pyplot as plt
from closed_form import best_b, best_w, x_mean
from learn import cost, f, history, iterations, losses, xs, ys
from matplotlib.animation import ArtistAnimation

DATA, MODEL, COST = "C0", "C1", "C2"

# Every iteration at first, then each stop a fifth later than the last.
later = [round(iterations ** (i / 48)) for i in range(13, 49)]
stops = sorted({*range(11), 20, *later})

figure, panels = plt.subplot_mosaic(
    [["menu", "curve"], ["ground", "ground"]],
    figsize=(4.6, 4.8),
    height_ratios=[2, 3],
)
menu, curve, ground = panels.values()

far = max(xs) + 2
menu.scatter(xs, ys, 14, DATA, zorder=3)
menu.set(xlim=(0, far), ylim=(-2, 36))
menu.set(xlabel="x (inches)", ylabel="y ($)", title="The line")

curve.set_xscale("symlog", linthresh=1, linscale=0.6)
curve.set_yscale("log")
curve.set_xticks([0, 1, 10, 100, 1000, 10000])
curve.set_xticklabels(["0", "1", "", "100", "", "10,000"])
curve.set_yticks([0.1, 1, 10, 100], ["0.1", "1", "10", "100"])
curve.minorticks_off()
curve.set(xlim=(-0.3, 2 * iterations), ylim=(0.04, 2 * losses[0]))
curve.set(xlabel="iteration", ylabel="J ($²)", title="Its cost")

ws = [i / 25 for i in range(-8, 61)]
bs = [i / 5 for i in range(-2, 11)]
walls = {5: 0.65, 40: 1.5, 90: 0.65}  # a ring's cost: its label's b
heights = [[cost(w, b) for w in ws] for b in bs]
ground.contour(ws, bs, heights, list(walls), colors=COST, linewidths=1)
gap = {"color": "white", "pad": 1}
for level, b in walls.items():
    floor = best_w + (best_b - b) / x_mean
    halves = [w for w in ws if w < floor], [w for w in ws if w > floor]
    for half in filter(None, halves):
        w = min(half, key=lambda w: abs(cost(w, b) - level))
        ground.text(w, b, f"J={level}", color=COST, ha="center", bbox=gap)
ground.scatter([best_w], [best_b], 90, "black", marker="x")
ground.set(xlabel="w ($ per inch)", ylabel="b ($)", title="The walker")

# Some footprints are numbered, each with its label shifted clear.
shifts = {0: (-0.2, -0.25), 1: (0.06, 0), 2: (-0.04, -0.27)}
shifts |= {100: (0.05, 0.02), 1000: (0.05, 0.04)}
footprints = {}
for iteration, (east, north) in shifts.items():
    if iteration > iterations:
        break
    w, b = history[iteration]
    name = f"{iteration:,}" if iteration else "start"
    footprints[iteration] = [
        *ground.plot(w, b, ".", color=MODEL),
        ground.text(w + east, b + north, name, color=MODEL, bbox=gap),
    ]


def side(iteration: int) -> float:
    """Above zero on the valley's east wall, and below on its west."""
    w, b = history[iteration]
    return f(x_mean, w, b) - f(x_mean, best_w, best_b)


def story(iteration: int) -> str:
    """Each sentence is told only if this walk bears it out."""
    w, b = history[iteration]
    if iteration == 0:
        if w == b == 0:
            return "The walker starts high on a wall: every pizza is free."
        return "The walker starts here."
    if not losses[iteration] <= losses[iteration - 1] + 1e-9:
        return "The cost has risen."
    zigzags = side(0) < 0 < side(1) and side(2) < 0
    is_low = losses[iteration] - cost(best_w, best_b) < losses[0] / 100
    is_near = abs(b - best_b) < abs(best_b) / 4
    if iteration == 1 and zigzags and w > best_w:
        return "One step jumps over the valley. The line is too steep."
    if iteration == 2 and zigzags and w < best_w:
        return "Back across, and lower down. Now the line is too shallow."
    if iteration < 20 and zigzags and losses[20] < losses[0] / 10:
        return "A fast fall: each crossing is shorter, and lands lower."
    if 20 <= iteration < 100 and is_low and not is_near:
        return "On the valley floor. The line looks right, but b is not."
    if 100 <= iteration < min(3000, iterations) and is_low:
        way = "up" if b > history[iteration - 1][1] else "down"
        return f"Slowly, b moves {way} the map, yet the line hardly moves."
    if 3000 <= iteration < iterations and is_near:
        return "The floor levels out, so the steps shrink to almost nothing."
    if iteration == iterations and zigzags and abs(b - best_b) < 0.05:
        return "Side to side, then a long, slow walk to the cross."
    return "The walker steps downhill."


frames, captions = [], []
for iteration in stops:
    w, b = history[iteration]
    so_far = [stop for stop in stops if stop <= iteration]
    path = zip(*[history[stop] for stop in so_far])
    costs = [losses[stop] for stop in so_far]
    frames.append(
        menu.plot([0, far], [f(0, w, b), f(far, w, b)], color=MODEL)
        + curve.plot(so_far, costs, color=COST)
        + curve.plot(iteration, costs[-1], "o", color=COST, markersize=5)
        + ground.plot(*path, color=MODEL, linewidth=1.2)
        + ground.plot(w, b, "o", color=MODEL)
        + [part for stop in so_far for part in footprints.get(stop, [])]
    )
    place = f"w={w:.2f}, b={b:.2f}, J={costs[-1]:.2f}"
    captions.append(f"Iteration {iteration:,}: {place}. {story(iteration)}")

film = ArtistAnimation(figure, frames)
plt.show()
