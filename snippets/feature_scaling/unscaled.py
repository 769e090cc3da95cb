"""Train on the areas as they are, at a usual rate and a safe one."""

from learn import area, house, train

# region: nan
for steps in [1, 2, 3, 100]:
    w, b, losses = train(area, 0.1, steps)
    print(f"step {steps}: w = {w:.1e}, b = {b:.1e}")
# endregion

# region: crawl
safe_rate = 0.0000002
for steps in [1000, 10000, 100000]:
    w, b, losses = train(area, safe_rate, steps)
    print(f"step {steps}: w = {w:.4f}, b = {b:.4f}")
print(f"loss = {losses[-1]:.2f}")
# endregion

value = w * house + b
