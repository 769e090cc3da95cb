# /// script
# dependencies = ["numpy"]
# ///
import numpy as np
from learn import b, w

# region: answer
rides = np.array([3, 6, 12])
fares = w * rides + b
print(np.round(fares, 2))
total = np.sum(fares)
print(f"total: €{total:.2f}")
# endregion
