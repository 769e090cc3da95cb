# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw each guess beside what the thermometer found."""

import matplotlib.pyplot as plt
from by_hand import gaps
from learn import dial
from matplotlib.animation import ArtistAnimation

top = max(20, round(max(gaps)) + 2)

plt.scatter(dial, gaps, color="C0", zorder=3)
plt.text(dial[-1] - 3, gaps[-1], "readings", color="C0", ha="right")
plt.xticks(dial)
plt.yticks(range(0, top + 5, 4))
plt.ylim(min(0, *gaps) - 1, top + 5)
plt.xlabel("dial (°C)")
plt.ylabel("extra heat (°C)")

frames, captions = [], []
for extra in range(top + 1):
    frame = plt.plot([dial[0], dial[-1]], [extra, extra], color="C1")
    frame.append(plt.text(dial[1] + 8, extra + 0.6, "guess", color="C1"))
    for setting, gap in zip(dial, gaps):
        frame += plt.plot([setting, setting], [extra, gap], ":", color="C2")
    frames.append(frame)
    *others, last = [f"{abs(extra - gap):g}" for gap in gaps]
    misses = f"{', '.join(others)} and {last}"
    captions.append(f"A guess of {extra} misses by {misses} degrees.")

film = ArtistAnimation(plt.gcf(), frames)
plt.show()
