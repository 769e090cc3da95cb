from learn import descend, load, path

# region: answer
rows = load(path)

learning_rate = 0.01
steps = 2000

w, b, losses = descend(rows, learning_rate, steps)
loss = losses[-1]
euros = 100 * (w * 15 + b)
print(f"loss {loss:.2f}, €{euros:,.0f}")
# endregion
