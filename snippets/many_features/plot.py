# /// script
# dependencies = ["matplotlib", "numpy"]
# ///
"""Draw each bird's residual against its predicted mass."""

import matplotlib.pyplot as plt
from learn import b, w, x, y

DATA, MODEL = "C0", "C1"

predictions = x @ w + b
plt.plot(predictions, y - predictions, ".", color=DATA, ms=4)
plt.axhline(0, color=MODEL)
plt.text(6000, 40, "model", color=MODEL, va="bottom")
plt.xlim(2600, 6600)
plt.xlabel("predicted mass (g)")
plt.ylabel("residual (g)")
plt.show()
