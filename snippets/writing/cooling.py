# /// script
# dependencies = ["matplotlib"]
# ///
import matplotlib.pyplot as plt
from matplotlib.animation import ArtistAnimation
from tea import degrees

plt.plot(degrees, color="C0")
plt.xlabel("time (minutes)")
plt.ylabel("temperature (°C)")

frames, captions = [], []
for minute, now in enumerate(degrees):
    frames.append(plt.plot(minute, now, "o", color="C1"))
    captions.append(f"Minute {minute}: {now:.1f} °C.")

film = ArtistAnimation(plt.gcf(), frames)
plt.show()
