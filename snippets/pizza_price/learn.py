"""Learn the price of a pizza, in a textbook's names."""

# region: data
xs = [6, 8, 10, 12, 14, 16, 18]
ys = [8.5, 10, 12.5, 14, 17, 18.5, 21.5]
m = len(xs)
# endregion


# region: model
def f(x: float, w: float, b: float) -> float:
    """Dollars for a pizza x inches across."""
    return w * x + b
    # endregion


# region: cost
def cost(w: float, b: float) -> float:
    """J: half of the mean squared error."""
    total = 0.0
    for i in range(m):
        error = f(xs[i], w, b) - ys[i]
        total += error * error
    return total / (2 * m)
    # endregion


# region: gradients
def gradients(w: float, b: float) -> tuple[float, float]:
    """The slopes of J, for w and for b."""
    dj_dw = 0.0
    dj_db = 0.0
    for i in range(m):
        error = f(xs[i], w, b) - ys[i]
        dj_dw += error * xs[i]
        dj_db += error
    return dj_dw / m, dj_db / m
    # endregion


# region: descend
def descend(alpha: float, iterations: int) -> list:
    """Every pair (w, b), first to last."""
    w, b = 0.0, 0.0
    history = [(w, b)]
    for iteration in range(iterations):
        dj_dw, dj_db = gradients(w, b)
        w = w - alpha * dj_dw
        b = b - alpha * dj_db
        history.append((w, b))
    return history
    # endregion


# region: run
alpha = 0.01
iterations = 10000
history = descend(alpha, iterations)

losses = []
for w, b in history:
    losses.append(cost(w, b))

w, b = history[-1]
print(f"cost: {losses[0]:.4f} -> {losses[-1]:.6f}")
print(f"w = {w:.6f}, b = {b:.6f}")
# endregion

# region: answer
size = 15
price = f(size, w, b)
print(f"{size} inches: ${price:.2f}")
# endregion
