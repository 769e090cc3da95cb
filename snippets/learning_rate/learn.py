"""Choose a learning rate by short trials, then learn with it."""

from receipts import km, price


def mean_squared_error(w: float, distances: list[float]) -> float:
    """How wrong w is, over all the receipts."""
    total = 0.0
    for distance, paid in zip(distances, price):
        error = w * distance - paid
        total += error * error
    return total / len(distances)


def gradient(w: float, distances: list[float]) -> float:
    """The slope of the loss at w."""
    total = 0.0
    for distance, paid in zip(distances, price):
        error = w * distance - paid
        total += 2 * error * distance
    return total / len(distances)


# region: loop
def train(
    distances: list[float],
    learning_rate: float,
    steps: int,
) -> list[float]:
    """Every guess for w, from the first to the last."""
    w = 0.0
    guesses = [w]
    for step in range(steps):
        w = w - learning_rate * gradient(w, distances)
        guesses.append(w)
    return guesses
    # endregion


# region: trials
rates = [0.001, 0.003, 0.01, 0.03, 0.1]
trial_steps = 5

scores = []
for rate in rates:
    w = train(km, rate, trial_steps)[-1]
    scores.append(mean_squared_error(w, km))
    print(f"rate {rate}: loss = {scores[-1]:.1e}")
learning_rate = rates[scores.index(min(scores))]
# endregion

# region: run
steps = 20
losses = []
for w in train(km, learning_rate, steps):
    losses.append(mean_squared_error(w, km))
print(f"chose {learning_rate}: w = {w:.4f}")
# endregion
