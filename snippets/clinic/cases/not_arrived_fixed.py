from trips import km, minutes, train

# region: run
w, b = train(km, minutes, 0.01, steps=5000)
print(f"w = {w:.4f}, b = {b:.4f}")
# endregion
