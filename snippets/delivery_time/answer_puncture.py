from learn import km, learning_rate, minutes

# region: answer
km.append(5)
minutes.append(60)

n = len(km)
w, b = 0.0, 0.0
for epoch in range(1000):
    gradient_w, gradient_b = 0.0, 0.0
    for distance, actual in zip(km, minutes):
        error = w * distance + b - actual
        gradient_w += error * distance / n
        gradient_b += error / n
    w = w - learning_rate * gradient_w
    b = b - learning_rate * gradient_b
print(f"mins = {w:.2f} * km + {b:.2f}")
# endregion

slow_km, slow_minutes = km[-1], minutes[-1]
