"""The loss of one guess, a receipt at a time."""

from learn import km, mean_squared_error, predict, price

w = 1
predictions = [predict(w, distance) for distance in km]
errors = [guess - paid for guess, paid in zip(predictions, price)]
squares = [error * error for error in errors]
rows = list(zip(km, predictions, price, errors, squares))

rides = len(km)
total = sum(squares)
loss = mean_squared_error(w)
worst_miss = max(abs(error) for error in errors)
