# /// script
# dependencies = ["matplotlib"]
# ///
"""Film the network as it trains, beside the true tariff."""

import matplotlib.pyplot as plt
from learn import fare_for, guesses, km, losses, price, steps
from matplotlib.animation import ArtistAnimation
from tariff import true_fare

DATA, MODEL = "C0", "C1"
STOPS = [0, 2, 5, 10, 20, 50, 100, 200, 400, 700, 1000, 1500]
distances = [i / 4 for i in range(4, 61)]

figure, axes = plt.subplots()
axes.set(xlabel="distance (km)", ylabel="price (€)", xticks=km)
axes.set(xlim=(1, 18), ylim=(-3, 24), yticks=[0, 6, 12, 18])
axes.plot(distances, [true_fare(d) for d in distances], "--", color="gray")
axes.text(8.7, 18, "true tariff", color="gray", ha="right")
axes.scatter(km, price, color=DATA, zorder=3)
axes.text(1.5, 7.5, "receipts", color=DATA)

frames, captions = [], []
for step in [*(step for step in STOPS if step < steps), steps]:
    fares = [fare_for(guesses[step], d) for d in distances]
    label = axes.text(15, fares[-1], " network", color=MODEL, clip_on=True)
    frames.append([*axes.plot(distances, fares, color=MODEL), label])
    captions.append(f"Step {step:,}, loss {losses[step]:.2f}.")
film = ArtistAnimation(figure, frames)
plt.show()
