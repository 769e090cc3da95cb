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
spreads = np.std(x, axis=0)
effects = w * spreads
