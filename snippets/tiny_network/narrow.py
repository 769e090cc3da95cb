"""Train two neurons, which stop in a local minimum."""

from learn import fare_for, km, mean_squared_error, price, random_start, train

# region: narrow
start = random_start(neurons=2, seed=5)
guesses = train(start, 0.01, 10000)
for step in [0, 2500, 10000]:
    loss = mean_squared_error(guesses[step])
    print(f"step {step}: loss {loss:.2f}")

network = guesses[-1]
distances = [i / 4 for i in range(4, 61)]
fares = [fare_for(network, d) for d in distances]
# endregion

worst = max(abs(fare_for(network, d) - paid) for d, paid in zip(km, price))
late_fall = mean_squared_error(guesses[len(guesses) // 4]) - loss
