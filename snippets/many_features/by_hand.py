# /// script
# dependencies = ["numpy"]
# ///
"""One prediction, and two birds' votes, with round numbers."""

import numpy as np
from learn import bird, names

guess, guess_b = np.array([50, 4, 20]), -6400
products = bird * guess
rows = [*zip([name.capitalize() for name in names], bird, guess, products)]
total = np.sum(products)
prediction = total + guess_b

# region: predict
pair = np.array([[210, 45, 15], [190, 40, 18]])
guess = np.array([50, 4, 20])
print(pair @ guess - 6400)
# endregion

masses = np.array([4500, 3700])
misses = pair @ guess + guess_b - masses
votes = 2 * misses.reshape(-1, 1) * pair
vote_rows = [[miss, *vote] for miss, vote in zip(misses, votes)]
vote_rows.append(["Mean", *np.mean(votes, axis=0)])

# region: votes
errors = pair @ guess - 6400 - np.array([4500, 3700])
print((2 * errors @ pair) / len(pair))
# endregion
