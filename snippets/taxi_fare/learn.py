"""Learn the price of a kilometre from three taxi receipts."""

# region: data
km = [2, 5, 10]
price = [3, 7.5, 15]
# endregion


# region: predict
def predict(w: float, distance: float) -> float:
    """What a ride costs, if each kilometre costs w."""
    return w * distance
    # endregion


# region: loss
def mean_squared_error(w: float) -> float:
    """How wrong w is, over all the receipts."""
    total = 0.0
    for distance, paid in zip(km, price):
        error = predict(w, distance) - paid
        total += error * error
    return total / len(km)
    # endregion


# region: gradient
def gradient(w: float) -> float:
    """How fast the loss changes as w grows."""
    total = 0.0
    for distance, paid in zip(km, price):
        error = predict(w, distance) - paid
        total += 2 * error * distance
    return total / len(km)
    # endregion


# region: train
def train(learning_rate: float, steps: int) -> list[float]:
    """Every guess for w, from the first to the last."""
    w = 0.0
    guesses = [w]
    for step in range(steps):
        w = w - learning_rate * gradient(w)
        guesses.append(w)
    return guesses
    # endregion


# region: run
learning_rate = 0.01
steps = 20
guesses = train(learning_rate, steps)

losses = []
for step, w in enumerate(guesses):
    loss = mean_squared_error(w)
    losses.append(loss)
    print(f"step {step:2}: w = {w:.4f}, loss = {loss:.4f}")
# endregion

# region: answer
ride = 7
fare = predict(w, ride)
print(f"{ride} km: €{fare:.2f}")
# endregion
