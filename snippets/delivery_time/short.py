km = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
minutes = [8, 9, 15, 15, 20, 20, 26, 27, 31, 35]

w, b, learning_rate = 0.0, 0.0, 0.002
for epoch in range(1000):
    for distance, actual in zip(km, minutes):
        error = w * distance + b - actual
        w = w - learning_rate * error * distance
        b = b - learning_rate * error

print(f"12 km: {w * 12 + b:.1f} min")
