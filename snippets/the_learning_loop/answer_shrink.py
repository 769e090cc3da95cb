from learn import improve, loss

# region: answer
first_nudge = 20
steps = 20

nudge = first_nudge
extra = 0
for step in range(steps):
    better = improve(extra, nudge)
    if better == extra:
        nudge = nudge / 2
    extra = better
print(f"extra {extra:.1f}, loss {loss(extra):.2f}")
# endregion
