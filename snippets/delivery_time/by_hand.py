"""The first epoch, a trip at a time."""

from learn import km, learning_rate, minutes, n

errors = [0 - actual for actual in minutes]
votes = [error * distance for error, distance in zip(errors, km)]
gradient_w, gradient_b = sum(votes) / n, sum(errors) / n

rows = list(zip(km, minutes, errors, votes))
rows.append(("Total", None, sum(errors), sum(votes)))
rows.append(("Mean", None, gradient_b, gradient_w))

w = 0 - learning_rate * gradient_w
b = 0 - learning_rate * gradient_b
rate_with_the_2 = learning_rate / 2
