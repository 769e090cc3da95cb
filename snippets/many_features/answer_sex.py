# /// script
# dependencies = ["numpy"]
# ///
import numpy as np
from compare import held_out_loss
from learn import train
from sexes import birds

# region: answer
known = [row for row in birds if np.isfinite(np.sum(row))]
known = np.array(known)
inputs, masses = known[:, :2], known[:, 2]
weights, bias = train(inputs, masses)[:2]
extra = weights[1]
print(f"{len(birds) - len(known)} rows skipped")
print(f"a male: {extra:.0f} g more")
# endregion

before = held_out_loss(known[:, :1], known[:, 2]) ** 0.5
after = held_out_loss(known[:, :2], known[:, 2]) ** 0.5
