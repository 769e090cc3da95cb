"""Price a house: standardise, train, and convert back."""

# region: data
area = [1250, 1750, 2000, 2250, 2750]
price = [220, 265, 310, 320, 385]
n = len(area)
# endregion


# region: train
def train(xs: list, learning_rate: float, steps: int) -> tuple:
    """Learn to predict price from xs."""
    w, b = 0.0, 0.0
    losses = []
    for step in range(steps):
        loss, gradient_w, gradient_b = 0.0, 0.0, 0.0
        for x, paid in zip(xs, price):
            error = w * x + b - paid
            loss += error * error / n
            gradient_w += 2 * error * x / n
            gradient_b += 2 * error / n
        losses.append(loss)
        w = w - learning_rate * gradient_w
        b = b - learning_rate * gradient_b
    return w, b, losses
    # endregion


# region: standardise
mean = sum(area) / n
squares = [(x - mean) ** 2 for x in area]
spread = (sum(squares) / n) ** 0.5
scaled = [(x - mean) / spread for x in area]
# endregion

# region: run
learning_rate = 0.1
steps = 100
w_z, b_z, losses = train(scaled, learning_rate, steps)
print(f"w_z = {w_z:.2f}, b_z = {b_z:.2f}")
print(f"loss = {losses[-1]:.2f}")
# endregion

# region: convert
w = w_z / spread
b = b_z - w * mean
print(f"w = {w:.4f}, b = {b:.2f}")

house = 2600
value = w * house + b
print(f"{house} sq ft: {value:.1f} thousand")
# endregion
