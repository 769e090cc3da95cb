# /// script
# dependencies = ["numpy"]
# ///
"""Score the bill again, in a model that knows the species."""

import numpy as np
from compare import held_out_loss
from learn import path, table, x, y

words = np.genfromtxt(path, str, delimiter=",", skip_header=1, usecols=0)
species = words[np.isfinite(np.sum(table, axis=1))]
present = np.unique(species)
kinds = species[:, None] == present[1:]  # a column for all but the first

without_bill = held_out_loss(np.column_stack([x[:, 0], kinds]), y) ** 0.5
with_bill = held_out_loss(np.column_stack([x, kinds]), y) ** 0.5
rows = [
    ["Species, flipper", without_bill],
    ["Species, flipper, bill", with_bill],
]
bill_helps = bool(without_bill - with_bill > 20)

heaviest = max(present, key=lambda name: np.mean(y[species == name]))
least_deep = min(present, key=lambda name: np.mean(x[species == name, 2]))
bill_with_mass = [
    np.corrcoef(x[species == name, column], y[species == name])[0, 1]
    for name in present
    for column in [1, 2]
]
