from learn import descend, learning_rate, load, path

# region: answer
rows = load(path)
for steps in [1000, 5000, 25000]:
    w, b, losses = descend(rows, learning_rate, steps)
    euros = 100 * (w * 15 + b)
    print(f"{steps:5}: loss {losses[-1]:.2f}, €{euros:.0f}")
# endregion
