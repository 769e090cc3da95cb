# /// script
# dependencies = ["numpy"]
# ///
import numpy as np
from learn import b, km, price, w


# region: answer
def worst_miss(w: float, b: float) -> float:
    errors = w * km + b - price
    return np.max(np.abs(errors))


miss = worst_miss(w, b)
print(f"€{miss:.2f}")
# endregion
