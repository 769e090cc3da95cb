# region: data
km = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
minutes = [8, 9, 15, 15, 20, 20, 26, 27, 31, 35]
n = len(km)
# endregion

w, b = 0.0, 0.0
learning_rate = 0.02
losses = []

for epoch in range(1000):
    loss, gradient_w, gradient_b = 0.0, 0.0, 0.0
    for distance, actual in zip(km, minutes):
        error = w * distance + b - actual
        loss += error * error / n
        gradient_w += error * distance / n
        gradient_b += error / n
    losses.append(loss)
    w = w - learning_rate * gradient_w
    b = b - learning_rate * gradient_b

print(f"mins = {w:.2f} * km + {b:.2f}")
print(f"12 km: {w * 12 + b:.1f} min")
