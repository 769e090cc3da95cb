# /// script
# dependencies = ["numpy"]
# ///
"""Results that the lesson's words rest on, and that it does not show."""

import numpy as np
from answer_cost import minutes_lost, probabilities
from learn import b, mean, measured, sigmoid, spread, w, x, y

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

# Exercise 2 is checked with these birds. One must be unsure by its
# probability, and not by its line, for the mistakes to show.
asked = np.array([[4000, depth] for depth in [16.3, 17, 18, 18.5, 19]])
lines = ((asked - mean) / spread) @ w + b
mistakes_show = any(
    0.1 < sigmoid(line) < 0.9 and not 0.1 <= line <= 0.9 for line in lines
)
best_threshold = min([0.05, 0.2, 0.5, 0.8], key=minutes_lost)
