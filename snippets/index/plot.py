# /// script
# dependencies = ["matplotlib"]
# ///
"""The line swings up to the receipts, one step at a time."""

import matplotlib.pyplot as plt
from receipts import km, price, taxi

DATA, MODEL = "C0", "C1"

# A gentler rate than lesson 2's, so that the steps can be told apart.
guesses = taxi["train"](taxi["learning_rate"] / 3, 60)
far = max(km) + 1

for step, w in enumerate(guesses[:8]):
    plt.plot([0, far], [0, w * far], color=MODEL, alpha=0.4, linewidth=1.2)
    if step <= 3:
        label = f"step {step}" if step else "first guess"
        plt.text(far + 0.2, w * far, label, color="gray", va="center")

best = guesses[-1]
plt.plot([0, far], [0, best * far], color=MODEL, linewidth=3)
plt.text(far + 0.2, best * far, "learned", color=MODEL, va="center")
plt.scatter(km, price, color=DATA, s=70, zorder=3)
plt.text(km[-1] - 0.5, price[-1] + 0.3, "receipts", color=DATA, ha="right")
plt.xlim(0, far)
plt.xlabel("distance (km)")
plt.ylabel("price (€)")
plt.show()
