# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the trips beside a line with no b."""

import matplotlib.pyplot as plt
from learn import km, minutes
from progress import taxi_w

DATA, MODEL, ERROR = "C0", "C1", "C2"

far = max(km) + 0.5
plt.scatter(km, minutes, color=DATA, zorder=3)
plt.text(km[2], minutes[2] + 2.5, "trips", color=DATA, ha="right")
plt.plot([0, far], [0, taxi_w * far], color=MODEL)
for distance, actual in zip(km, minutes):
    plt.plot([distance] * 2, [taxi_w * distance, actual], ":", color=ERROR)
plt.text(km[2], taxi_w * km[2] - 4, f"{taxi_w:.2f} · km", color=MODEL)
plt.xlim(0, far)
plt.ylim(bottom=0)
plt.xlabel("distance (km)")
plt.ylabel("time (min)")
plt.show()
