# /// script
# dependencies = ["numpy"]
# ///
"""Flipper length, sex as 1 or 0, and mass. An unknown sex is nan."""

import numpy as np
from learn import path, table

words = np.genfromtxt(path, str, delimiter=",", skip_header=1, usecols=6)
male = [{"male": 1, "female": 0, "NA": np.nan}[word] for word in words]
birds = np.column_stack([table[:, 0], male, table[:, 3]])
