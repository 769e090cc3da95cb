"""The shape of the bowl, and its slope at one guess, with a pencil."""

from learn import gradient, km, mean_squared_error, price, slope

squares = [distance * distance for distance in km]
steepness = sum(squares) / len(km)
best = sum(x * y for x, y in zip(km, price)) / sum(squares)
one_price_fits = mean_squared_error(best) < 1e-9

w = 0
loss = mean_squared_error(w)
true_slope = gradient(w)

first_wiggle = 0.8
moved = w + first_wiggle
moved_loss = mean_squared_error(moved)
rise = moved_loss - loss
first_slope = slope(w, first_wiggle)

shrinking = [
    (h, mean_squared_error(w + h) - loss, slope(w, h))
    for h in [first_wiggle, 0.1, 0.01, 0.001, 0.0001]
]

h = 0.01
measured = slope(w, h)
errors = [w * distance - paid for distance, paid in zip(km, price)]
votes = [2 * error * distance for error, distance in zip(errors, km)]
leftovers = [h * square for square in squares]
totals = [vote + leftover for vote, leftover in zip(votes, leftovers)]
means = [sum(column) / len(km) for column in [votes, leftovers, totals]]
rows = [*zip(km, votes, leftovers, totals), ("Mean", *means)]
