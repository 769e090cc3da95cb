"""Momentum, for nudges that agree and nudges that swing."""

from learn import momentum

rows = []
steady, swinging = 0.0, 0.0
for step, nudge in enumerate([1, -1, 1, -1], 1):
    steady = momentum * steady + 1
    swinging = momentum * swinging + nudge
    rows.append([step, steady, swinging])
top_speed = 1 / (1 - momentum)
