"""The same rows visited, with batches and with momentum."""

from van import loss, towns, train

# region: compare
runs = [(97, 0.01, 0), (10, 0.003, 0), (97, 0.01, 0.9)]
for size, rate, momentum in runs:
    w, b = train(towns, size, rate, momentum)[-1]
    print(f"size {size}, momentum {momentum}: {loss(w, b):.2f}")
# endregion
