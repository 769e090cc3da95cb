"""The same loop with a smaller and a larger nudge."""

from learn import improve, loss, steps

# region: nudges
nudges = [0.1, 20]
ends = []
for nudge in nudges:
    extra = 0
    for step in range(steps):
        extra = improve(extra, nudge)
    ends.append(extra)
    print(f"nudge {nudge}: extra {extra:.1f}, loss {loss(extra):.2f}")
# endregion
