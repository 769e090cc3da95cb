from learn import km, minutes, n

# region: answer
learning_rate = 0.05
w, b = 0.0, 0.0
for epoch in range(1, 1001):
    gradient_w, gradient_b = 0.0, 0.0
    for distance, actual in zip(km, minutes):
        error = w * distance + b - actual
        gradient_w += error * distance / n
        gradient_b += error / n
    w = w - learning_rate * gradient_w
    b = b - learning_rate * gradient_b
    if epoch % 100 == 0:
        print(f"{epoch:4}: w = {w:.2e}")
# endregion
