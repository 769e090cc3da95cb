"""Train on the areas as they are, at a usual rate and a safe one."""

from learn import area, house, train

# region: nan
usual_rate = 0.1
for steps in [1, 2, 3, 100]:
    w_raw, b_raw, losses = train(area, usual_rate, steps)
    print(f"step {steps}: w = {w_raw:.1e}, b = {b_raw:.1e}")
# endregion

# region: crawl
safe_rate = 0.0000002
for steps in [1000, 10000, 100000]:
    w_raw, b_raw, losses = train(area, safe_rate, steps)
    print(f"step {steps}: w = {w_raw:.4f}, b = {b_raw:.4f}")
print(f"loss = {losses[-1]:.2f}")
# endregion

value = w_raw * house + b_raw
