"""Stop as soon as more steps would not help."""

from learn import gradient, learning_rate, mean_squared_error, steps

# region: loop
good_enough = 0.0001
tiny_change = 0.000001

w = 0.0
loss = mean_squared_error(w)
for step in range(1, steps + 1):
    w = w - learning_rate * gradient(w)
    previous_loss = loss
    loss = mean_squared_error(w)
    if loss < good_enough:
        break
    if abs(previous_loss - loss) < tiny_change:
        break
print(f"stopped after step {step}")
print(f"w = {w:.4f}, loss = {loss:.7f}")
# endregion
