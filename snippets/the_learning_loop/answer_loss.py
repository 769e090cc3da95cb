from learn import actual, dial, loss, predict

# region: answer
extra = 6
for setting, measured in zip(dial, actual):
    error = predict(extra, setting) - measured
    print(f"dial at {setting}: error {error}")
print(f"loss {loss(extra):.2f}")
# endregion
