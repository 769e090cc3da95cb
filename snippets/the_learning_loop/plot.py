# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the loss after each step."""

import matplotlib.pyplot as plt
from learn import losses

plt.plot(losses, marker="o", color="C2")
plt.ylim(bottom=0)
plt.xlabel("step")
plt.ylabel("loss (°C)")
plt.show()
