from learn import actual, dial, nudge, predict, steps


# region: answer
def loss(extra: float) -> float:
    total = 0.0
    for setting, measured in zip(dial, actual):
        total += predict(extra, setting) - measured
    return total / len(dial)


extra = 0
for step in range(steps):
    for tried in [extra - nudge, extra + nudge]:
        if loss(tried) < loss(extra):
            extra = tried
print(f"extra {extra}, loss {loss(extra):.2f}")
# endregion
