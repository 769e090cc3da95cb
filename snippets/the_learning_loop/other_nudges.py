"""The same loop with a larger and a smaller nudge, and with more steps."""

from learn import improve, loss, nudge, steps

# region: nudges
new_nudge = 20
extra = 0
for step in range(steps):
    extra = improve(extra, new_nudge)
    print(f"extra {extra:.1f}, loss {loss(extra):.2f}")
# endregion

all_leaps = new_nudge * steps
best = 0
for step in range(1000):
    best = improve(best, nudge)
reaches_zero = loss(best) == 0
