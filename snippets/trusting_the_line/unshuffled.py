"""Train on the coolest days, and hold out the hottest."""

from learn import celsius, cones, loss, r_squared, train

# region: split
in_order = list(zip(celsius, cones))
cool, hot = in_order[:12], in_order[12:]
cool_w, cool_b, cool_losses = train(cool)
print(f"training loss: {loss(cool, cool_w, cool_b):.0f}")
print(f"held-out R²: {r_squared(hot, cool_w, cool_b):.2f}")
# endregion

score = r_squared(hot, cool_w, cool_b)
verdict = "Below 0" if score < 0 else "Between 0 and 1"
levels_off = abs(train(hot)[0]) < cool_w / 3
