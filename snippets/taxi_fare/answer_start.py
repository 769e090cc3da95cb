from learn import gradient, learning_rate, steps

# region: answer
start = 10
w = start
print(f"first gradient: {gradient(w):.1f}")
for step in range(steps):
    w = w - learning_rate * gradient(w)
print(f"w = {w:.4f}")
# endregion
