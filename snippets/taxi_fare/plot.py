# /// script
# dependencies = ["matplotlib"]
# ///
"""Draw the loss after each step."""

import matplotlib.pyplot as plt
from learn import losses

plt.plot(losses, marker="o", color="C2")
plt.xticks(range(0, len(losses), 5))
plt.xlabel("step")
plt.ylabel("loss (€²)")
plt.show()
