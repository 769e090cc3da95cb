# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the receipts beside a poor guess, and beside the learned line."""

import by_hand
import matplotlib.pyplot as plt
from learn import fare, km, predict, price, ride, w

DATA, MODEL, ERROR = "C0", "C1", "C2"


def draw_receipts_and_line(w: float) -> None:
    far = max(km) + 1
    plt.plot([0, far], [0, predict(w, far)], color=MODEL)
    plt.scatter(km, price, color=DATA, zorder=3)
    plt.annotate(
        "receipts",
        (km[-1], price[-1]),
        (-8, 2),
        textcoords="offset points",
        ha="right",
        color=DATA,
    )
    plt.xlim(0, far + 1)
    plt.ylim(bottom=0)
    plt.xlabel("distance (km)")
    plt.ylabel("price (€)")


# region: guess
draw_receipts_and_line(by_hand.w)
for distance, guess, paid, error, _ in by_hand.rows:
    plt.plot([distance, distance], [guess, paid], ":", color=ERROR)
    label = f"{error:g} ".replace("-", "−")
    height = (guess + paid) / 2
    plt.text(distance - 0.2, height, label, color=ERROR, ha="right")
plt.text(ride, predict(by_hand.w, ride) - 2, f"w = {by_hand.w}", color=MODEL)
plt.show()
# endregion

# region: learned
draw_receipts_and_line(w)
plt.plot([ride, ride, 0], [0, fare, fare], ":", color="gray")
plt.scatter([ride], [fare], color=MODEL, marker="D", zorder=3)
plt.text(ride + 0.4, fare - 1.2, f"{ride} km: €{fare:.2f}", color=MODEL)
plt.show()
# endregion
