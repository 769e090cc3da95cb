from trips import show


# region: train
def train(xs: list, ys: list, learning_rate: float, steps: int) -> tuple:
    w, b = 0.0, 0.0
    n = len(xs)
    for step in range(steps):
        gradient_w, gradient_b = 0.0, 0.0
        for x, y in zip(xs, ys):
            error = y - (w * x + b)
            gradient_w += 2 * error * x / n
            gradient_b += 2 * error / n
        w = w - learning_rate * gradient_w
        b = b - learning_rate * gradient_b
    return w, b
    # endregion


show(train, after=(1, 2, 100, 2000))
