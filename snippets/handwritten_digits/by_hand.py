# /// script
# dependencies = ["numpy"]
# ///
"""One picture as numbers, and three scores as probabilities."""

from pathlib import Path

import numpy as np

file = Path(__file__).parent / "digits.csv"
unshuffled = np.loadtxt(file, delimiter=",", dtype=int)

# region: picture
row = unshuffled[13]
print(row[:64].reshape(8, 8))
# endregion

digit = int(row[64])
picture_count = len(unshuffled)

# region: softmax
scores = np.array([1, 0, -1])
sizes = np.exp(scores)
probabilities = sizes / np.sum(sizes)
print(np.round(sizes, 2))
print(np.round(probabilities, 2))
# endregion

raised = np.exp(scores + 10) / np.sum(np.exp(scores + 10))
adding_matters = not np.allclose(raised, probabilities)

# region: errors
predicted = np.array([0.7, 0.2, 0.1])
one_hot = np.array([0, 1, 0])
errors = predicted - one_hot
print(round(errors[1], 1))
# endregion

flipped = -errors[1]
loss_if_right, loss_if_wrong = -np.log(predicted[:2])
guessing_loss, coin_loss = -np.log([1 / 10, 1 / 2])
loss_of_rest = -np.log(1 - 1 / 10)
