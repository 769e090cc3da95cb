# /// script
# dependencies = ["numpy"]
# ///
"""What a missing value does to arithmetic."""

import numpy as np
from learn import table

total = len(table)

# region: peek
print(table.shape)
print(table[:4])
# endregion

# region: catching
print("mean mass:", np.mean(table[:, 3]))
# endregion
