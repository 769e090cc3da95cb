# /// script
# dependencies = ["numpy"]
# ///
"""Each feature's weight when it is the only one."""

import numpy as np
from learn import names, train, w, x, y

lines = [train(x[:, [column]], y) for column in range(len(names))]
slopes = [line[0][0] for line in lines]
flipper_b = lines[0][1]
rows = [*zip([name.capitalize() for name in names], slopes, w)]
deeper_is = "Heavier" if slopes[2] > 0 else "Lighter"
length_under_double = bool(w[1] > slopes[1] / 2)
length_with_flipper = np.corrcoef(x[:, 0], x[:, 1])[0, 1]
