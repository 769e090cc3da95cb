"""The gradient of the taxi's loss, by formula and by wiggling."""

from receipts import km, price, taxi

mean_squared_error = taxi["mean_squared_error"]

# region: both
w = 0
total = 0.0
for distance, paid in zip(km, price):
    error = w * distance - paid
    total += 2 * error * distance
gradient = total / len(km)
print(f"by formula:  {gradient:.2f}")

wiggle = 0.000001
rise = mean_squared_error(w + wiggle) - mean_squared_error(w)
print(f"by wiggling: {rise / wiggle:.2f}")
# endregion
