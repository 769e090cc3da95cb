"""The loss and gradient of one guess, a receipt at a time."""

from learn import gradient, km, mean_squared_error, predict, price

w = 1
predictions = [predict(w, distance) for distance in km]
errors = [guess - paid for guess, paid in zip(predictions, price)]
squares = [error * error for error in errors]
rows = list(zip(km, predictions, price, errors, squares))

rides = len(km)
total = sum(squares)
loss = mean_squared_error(w)
worst_miss = max(abs(error) for error in errors)

votes = [2 * error * distance for error, distance in zip(errors, km)]
vote_rows = list(zip(km, errors, votes))
slope = gradient(w)

cent = 0.01
expected_fall = -slope * cent
real_fall = loss - mean_squared_error(w + cent)

mean_size = sum(abs(error) for error in errors) / rides
squared_mean = (sum(errors) / rides) ** 2
mean_price = sum(price) / rides
better_way = "Up" if real_fall > 0 else "Down"

best = sum(x * y for x, y in zip(km, price)) / sum(x * x for x in km)
one_price_fits = mean_squared_error(best) < 1e-9
curvature = gradient(1) - gradient(0)
