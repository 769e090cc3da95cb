# /// script
# dependencies = ["numpy"]
# ///
"""Results that the lesson's words rest on, and that it does not show."""

import numpy as np
from answer_cost import minutes_lost, probabilities
from learn import b, mean, measured, spread, w, x, y

male, mass = y == 1, measured[:, 0]
males_heavier = bool(np.mean(mass[male]) > np.mean(mass[~male]))

# The file names no species, but the largest is heavy, with a shallow bill.
large = (mass > 3900) & (measured[:, 1] < mass / 400 + 4.5)
parts = [(group & male, group & ~male) for group in [large, ~large]]
two_groups = all(min(sum(males), sum(rest)) >= 10 for males, rest in parts)
males_up_and_right = two_groups and all(
    np.all(np.mean(x[males], axis=0) > np.mean(x[rest], axis=0))
    for males, rest in parts
)
large_females_heavier = two_groups and bool(
    np.median(mass[large & ~male]) > np.median(mass[~large & male])
)

# The birds that a threshold of 0.9 calls female, and one of 0.5 calls male.
between = (probabilities > 0.5) & (probabilities <= 0.9)
females_gained = int(np.sum(between & ~male))
males_lost = int(np.sum(between & male))

# Exercise 2 is checked with this bird, to tell a line from a probability.
close_line = ((np.array([4000, 18.5]) - mean) / spread) @ w + b
best_threshold = min([0.05, 0.2, 0.5, 0.8], key=minutes_lost)
