# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the trips beside a line with no b, and the line as it learns."""

import matplotlib.pyplot as plt
from learn import km, minutes
from progress import promise, rows, taxi_w, trip

DATA, MODEL, ERROR = "C0", "C1", "C2"


def draw_trips(far: float) -> None:
    plt.scatter(km, minutes, color=DATA, zorder=3)
    plt.text(km[2], minutes[2] + 2.5, "trips", color=DATA, ha="right")
    plt.xlim(0, far)
    plt.xlabel("distance (km)")
    plt.ylabel("time (min)")


# region: taxi
far = max(km) + 0.5
draw_trips(far)
plt.plot([0, far], [0, taxi_w * far], color=MODEL)
for distance, actual in zip(km, minutes):
    plt.plot([distance] * 2, [taxi_w * distance, actual], ":", color=ERROR)
plt.text(km[2], taxi_w * km[2] - 4, f"{taxi_w:.2f} · km", color=MODEL)
plt.ylim(bottom=0)
plt.show()
# endregion

# region: progress
draw_trips(trip + 0.3)
start, first, early, _, last = rows
for (epoch, w, b, _), style, side in [
    (start, ":", "center"),
    (first, "-.", "top"),
    (early, "--", "bottom"),
]:
    end = w * trip + b
    plt.plot([0, trip], [b, end], style, color=MODEL, linewidth=1.2)
    label = f"epoch {epoch}" if epoch else "start"
    plt.text(trip + 0.5, end, label, color="gray", va=side)

epoch, w, b, _ = last
plt.plot([0, trip], [b, promise], color=MODEL, linewidth=2.5)
plt.scatter([trip], [promise], color=MODEL, marker="D", zorder=3)
plt.text(trip + 0.5, promise - 2, f"epoch {epoch:,}", color=MODEL)
plt.xticks(range(0, trip + 1, 2))
plt.show()
# endregion
