"""Learn how much hotter an oven is than its dial says."""

# region: data
dial = [160, 180, 220]
actual = [169, 192, 238]
# endregion


# region: predict
def predict(extra: float, setting: float) -> float:
    """The heat inside, if the oven adds extra."""
    return setting + extra
    # endregion


# region: loss
def loss(extra: float) -> float:
    """The average size of the errors."""
    total = 0.0
    for setting, measured in zip(dial, actual):
        error = predict(extra, setting) - measured
        total += abs(error)
    return total / len(dial)
    # endregion


# region: improve
def improve(extra: float, nudge: float) -> float:
    """Try a nudge each way, and keep the best."""
    best = extra
    for tried in [extra - nudge, extra + nudge]:
        if loss(tried) < loss(best):
            best = tried
    return best
    # endregion


# region: repeat
nudge = 2
steps = 8

extra = 0
losses = [loss(extra)]
for step in range(1, steps + 1):
    extra = improve(extra, nudge)
    losses.append(loss(extra))
    print(f"step {step}: extra {extra}, loss {loss(extra):.2f}")
# endregion

recipe = 200
heat = predict(extra, recipe)
print(f"dial at {recipe}: {heat} °C inside")
