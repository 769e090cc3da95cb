"""The same loop with a smaller and a larger learning rate."""

from learn import mean_squared_error, steps, train

# region: small
small_rate = 0.001
slow = train(small_rate, steps)
for step in [1, 2, 3, steps]:
    w = slow[step]
    loss = mean_squared_error(w)
    print(f"step {step:2}: w = {w:.4f}, loss = {loss:.1f}")
# endregion

# region: large
large_rate = 0.025
wild = train(large_rate, steps)
for step in [1, 2, 3, steps]:
    w = wild[step]
    loss = mean_squared_error(w)
    print(f"step {step:2}: w = {w:.2f}, loss = {loss:.1f}")
# endregion
