# /// script
# dependencies = ["matplotlib"]
# ///
"""Film learn.py: a line at a time, then ever faster."""

from types import SimpleNamespace

import matplotlib.pyplot as plt
from learn import km, losses, minutes, n
from matplotlib.animation import ArtistAnimation
from moments import moments_of
from progress import epochs, loss, promise, run, trip

DATA, MODEL, ERROR = "C0", "C1", "C2"
curve = [*losses, loss]
stops = sorted({round(epochs ** (i / 45)) for i in range(46)})

figure, (road, chart) = plt.subplots(
    1, 2, figsize=(4.6, 2.4), width_ratios=[3, 2]
)
road.scatter(km, minutes, 16, DATA, zorder=3)
road.text(km[2], minutes[2] + 5, "trips", color=DATA, ha="right")
road.set(xlim=(0, trip + 0.6), ylim=(-3, 46), xticks=range(0, trip + 1, 4))
road.set(xlabel="distance (km)", ylabel="time (min)")
chart.set_xscale("symlog", linthresh=1, linscale=0.6)
chart.set_yscale("log")
chart.set_xticks([0, 1, 10, 100, 1000], ["0", "1", "10", "", "1000"])
chart.set_yticks([1, 10, 100], ["1", "10", "100"])
chart.minorticks_off()
chart.set(xlim=(-0.25, 1.5 * epochs), ylim=(0.7, 2 * curve[0]))
chart.set(xlabel="epochs done", ylabel="loss (min²)")

frames, captions, running = [], [], []


def add_frame(line: str, parts: list, caption: str) -> None:
    running.append(line)
    frames.append(parts)
    captions.append(caption.replace("-", "−"))


def draw_line(w: float, b: float) -> list:
    return [
        *road.plot([0, trip], [b, w * trip + b], color=MODEL),
        road.text(0.4, 45, f"w = {w:.2f}", color=MODEL, va="top"),
        road.text(0.4, 39, f"b = {b:.2f}", color=MODEL, va="top"),
    ]


def draw_curve(done: int) -> list:
    """The loss of each line so far, up to this many epochs."""
    shown = [stop for stop in [0, *stops] if stop <= done]
    heights = [curve[stop] for stop in shown]
    label = f"{curve[done]:.2f}"
    return [
        *chart.plot(shown, heights, color=ERROR),
        *chart.plot(done, curve[done], "o", color=ERROR, markersize=5),
        chart.text(epochs, curve[0], label, color=ERROR, ha="right"),
    ]


def draw_errors(trips: list, style: str) -> list:
    """Join each trip to its prediction. A nan lifts the pen."""
    across, up = [], []
    for now in trips:
        across += [now.distance] * 3
        up += [now.actual, now.actual + now.error, float("nan")]
    return road.plot(across, up, style, color=ERROR, linewidth=1.5)


def draw_ring(now: SimpleNamespace) -> list:
    look = {"color": "black", "fillstyle": "none", "markersize": 11}
    return road.plot(now.distance, now.actual, "o", **look)


def draw_error(now: SimpleNamespace) -> list:
    place = (now.distance + 0.3, now.actual + now.error / 2)
    text = f"{now.error:.0f}".replace("-", "−")
    label = road.text(*place, text, color=ERROR, va="center")
    return [*draw_ring(now), *draw_errors([now], "-"), label]


def ran(start: str, epoch: int = 0) -> list:
    """The moments after each run of the line that starts so."""
    return [
        now
        for now in moments_of_two_epochs
        if now.epoch == epoch and now.line.startswith(start)
    ]


def totals(now: SimpleNamespace) -> str:
    return (
        f"Totals: loss {now.loss:.1f}, gradient_w "
        f"{now.gradient_w:.1f}, gradient_b {now.gradient_b:.1f}."
    )


def film_trips(scene: list) -> None:
    """Every line for the first two trips, then a frame a trip."""
    counted = ran("gradient_b +=")
    for i, last in enumerate(counted):
        before = scene + draw_errors(counted[:i], ":")
        parts = before + draw_error(last)
        if i >= 2:
            add_frame(last.line, parts, f"Trip {i + 1}. {totals(last)}")
            continue
        now = ran("for distance")[i]
        words = f"Take trip {i + 1}: {now.distance} km in {now.actual} min."
        add_frame(now.line, before + draw_ring(now), words)
        now = ran("error =")[i]
        words = (
            f"The line predicts {now.actual + now.error:.0f} min. The trip "
            f"took {now.actual}, so the error is {now.error:.0f}."
        )
        add_frame(now.line, parts, words)
        for start, words in [
            ("loss +=", "Add to the loss."),
            ("gradient_w +=", "Add its share for w."),
            ("gradient_b +=", "Add its share for b."),
        ]:
            now = ran(start)[i]
            add_frame(now.line, parts, f"{words} {totals(now)}")


moments_of_two_epochs = moments_of(2)

(now,) = ran("for epoch")
flat = draw_line(now.w, now.b)
add_frame(now.line, flat, "The first epoch begins, with the line at zero.")
(now,) = ran("loss, ")
add_frame(now.line, flat, f"Start empty. {totals(now)}")
film_trips(flat)

(now,) = ran("losses.append")
dot = draw_curve(0)
add_frame(
    now.line,
    flat + dot + draw_errors(ran("error ="), ":"),
    f"All {n} trips are counted, and the line has not moved yet. "
    f"Keep its loss, {now.loss:.2f}.",
)
(now,) = ran("w = ")
add_frame(
    now.line,
    draw_line(now.w, now.b) + dot,
    f"gradient_w is {now.gradient_w:.1f}, so w goes the other way, "
    f"up to {now.w:.2f}. The line tilts.",
)
(now,) = ran("b = ")
moved = draw_line(now.w, now.b)
only = "only " if abs(now.gradient_b) < abs(now.gradient_w) else ""
add_frame(
    now.line,
    moved + dot,
    f"gradient_b is {only}{now.gradient_b:.1f}, so the line slides up "
    f"by {now.b:.2f}. One epoch is done.",
)

(now,) = ran("loss, ", epoch=1)
add_frame(now.line, moved + dot, f"Next epoch. {totals(now)}")
(now,) = ran("losses.append", epoch=1)
if now.loss < curve[0] / 4:
    words = "The same trips now have far smaller errors. The loss is down to"
else:
    words = "The same trips now have new errors. The loss is"
add_frame(
    now.line,
    moved + draw_curve(1) + draw_errors(ran("error =", epoch=1), "-"),
    f"{words} {now.loss:.2f}.",
)

peak = max(range(epochs), key=lambda done: run.history[done][0])
for done in stops[1:]:
    parts = draw_line(*run.history[done]) + draw_curve(done)
    (old_w, old_b), (w, b) = run.history[done - 1 : done + 1]
    is_flat = abs(curve[done] - loss) < curve[0] / 1000
    if done == epochs:
        words = f"The diamond is your {trip} km trip: {promise:.1f} min."
        parts += road.plot(trip, promise, "D", color=MODEL)
    elif done <= peak and w > max(old_w, run.w):
        words = "Faster now. w is climbing too high."
    elif done >= 300 and is_flat and abs(b - old_b) > 1e-6:
        words = "The loss looks flat, but b is still creeping."
    elif b > old_b and w < old_w:
        words = "b creeps up, and w gives way."
    else:
        words = f"The loss is {curve[done]:.2f}."
    add_frame("for epoch", parts, f"{done:,} epochs done. {words}")

film = ArtistAnimation(figure, frames)
plt.show()
