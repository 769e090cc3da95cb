"""The same loop with a smaller and a larger learning rate."""

from learn import steps, train

# region: small
small_rate = 0.001
slow = train(small_rate, steps)
for step in [1, 2, 3, steps]:
    print(f"step {step:2}: w = {slow[step]:.4f}")
# endregion

# region: large
large_rate = 0.025
wild = train(large_rate, steps)
for step in [1, 2, 3, steps]:
    print(f"step {step:2}: w = {wild[step]:.4f}")
# endregion
