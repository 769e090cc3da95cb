"""Adam, on full batches of the same towns."""

from learn import epochs, gradients, mean_squared_error, towns

# region: adam
rate = 0.3
guess, means, squares = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
for step in range(1, epochs + 1):
    slopes = gradients(towns, guess[0], guess[1])
    for i, slope in enumerate(slopes):
        means[i] = 0.9 * means[i] + 0.1 * slope
        squares[i] = 0.999 * squares[i] + 0.001 * slope**2
        # Both averages start at 0, so scale them up at first.
        mean = means[i] / (1 - 0.9**step)
        square = squares[i] / (1 - 0.999**step)
        guess[i] -= rate * mean / (square**0.5 + 1e-8)
print(f"loss {mean_squared_error(guess[0], guess[1]):.2f}")
# endregion
