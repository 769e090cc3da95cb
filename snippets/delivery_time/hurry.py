"""The program at a rate that is too large, and where the limit is."""

from learn import km, losses, n
from rerun import rerun

large_rate = 0.06
loop = f"for epoch in range({len(losses)})"
run = rerun({loop: f"learning_rate = {large_rate}\nfor epoch in range(300)"})

# region: blows_up
for epoch in [100, 200, 300]:
    print(f"{epoch:4}: w = {run.history[epoch][0]:.2e}")
# endregion

# The limit is 2 divided by the curvature, where that is greatest.
mean_km = sum(km) / n
mean_square = sum(distance * distance for distance in km) / n
spread = ((mean_square - 1) ** 2 + 4 * mean_km**2) ** 0.5
curvature = (mean_square + 1 + spread) / 2
limit = 2 / curvature
