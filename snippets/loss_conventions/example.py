"""Three ways to write the loss, and one line."""

from trips import km, minutes, n


# region: train
def train(factor: float, learning_rate: float) -> str:
    w, b = 0.0, 0.0
    for epoch in range(1000):
        total_w, total_b = 0.0, 0.0
        for distance, actual in zip(km, minutes):
            error = w * distance + b - actual
            total_w += error * distance
            total_b += error
        w = w - learning_rate * factor * total_w
        b = b - learning_rate * factor * total_b
    return f"w = {w:.4f}, b = {b:.4f}"


print("sum:      ", train(2, 0.001))
print("mean:     ", train(2 / n, 0.01))
print("half mean:", train(1 / n, 0.02))
# endregion

borrowed = train(2, 0.02)  # the half mean's rate, with the sum
blows_up = "nan" in borrowed or "inf" in borrowed
