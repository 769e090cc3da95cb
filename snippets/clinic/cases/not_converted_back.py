from trips import km, minutes, train

# region: run
scaled = [x / 10 for x in km]
w, b = train(scaled, minutes, 0.5, 1000)
print(f"w = {w:.4f}, b = {b:.4f}")
# endregion
