# /// script
# dependencies = ["numpy"]
# ///
import numpy as np
from learn import x, y


# region: answer
def gradient_for(column: int, errors: np.ndarray) -> float:
    return np.mean(2 * errors * x[:, column])


errors = 0 - y
print(f"one column: {gradient_for(2, errors):.0f}")
print("all three:")
print(np.round((2 * errors @ x) / len(y)))
# endregion
