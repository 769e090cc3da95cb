"""Score three made-up forecasts of the temperature."""

# region: score
predicted = [18, 20, 25]
actual = [19, 19, 21]

total = 0
for prediction, measured in zip(predicted, actual):
    error = prediction - measured
    total += error * error
    print(f"error {error:2}, square {error * error:2}")
loss = total / len(actual)
print(f"mean squared error: {loss:.2f}")
# endregion

root = loss**0.5
largest_square = max((p - a) ** 2 for p, a in zip(predicted, actual))
