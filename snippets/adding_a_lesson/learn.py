# region: data
km = [1, 2, 4]
minutes = [13, 23, 49]
# endregion

w, losses = 0.0, []
for step in range(20):
    errors = [w * x - y for x, y in zip(km, minutes)]
    losses.append(sum(e * e for e in errors) / len(km))
    w -= 0.05 * sum(2 * e * x for e, x in zip(errors, km)) / len(km)
print(f"{w:.1f} minutes a kilometre")
is_slow = w > 10
