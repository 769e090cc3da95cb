from math import nan

from trips import km, minutes, train

minutes = minutes[:-1] + [nan]  # nobody timed the last trip

# region: run
xs, ys = [], []
for x, y in zip(km, minutes):
    xs.append(x)
    ys.append(y)
w, b = train(xs, ys, 0.01, 1)
print(f"w = {w:.4f}, b = {b:.4f}")
# endregion
