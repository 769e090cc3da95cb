# Made-up data. Why does this print nan?
hours = [1, 2, 3, 4, 5, 6]
marks = [35, 44, 49, 61, 66, 77]
w, b, n = 0.0, 0.0, len(hours)
rate = 0.1
for step in range(2000):
    dw, db = 0.0, 0.0
    for x, y in zip(hours, marks):
        error = w * x + b - y
        dw += 2 * error * x / n
        db += 2 * error / n
    w = w - rate * dw
    b = b - rate * db
print(w, b)
