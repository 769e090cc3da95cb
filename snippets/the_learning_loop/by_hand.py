"""The loss of one guess, a reading at a time, and of its neighbours."""

from learn import actual, dial, loss, nudge, predict

readings = list(zip(dial, actual))

guess = 15
predictions = [predict(guess, setting) for setting in dial]
errors = [said - measured for said, measured in zip(predictions, actual)]
sizes = [abs(error) for error in errors]
rows = list(zip(predictions, actual, errors, sizes))
total = sum(sizes)
count = len(sizes)
score = loss(guess)

tries = [
    ("Nudge down", guess - nudge, loss(guess - nudge)),
    ("Stay", guess, score),
    ("Nudge up", guess + nudge, loss(guess + nudge)),
]
gaps = [measured - setting for setting, measured in readings]

reversed_error = -errors[-1]
signed_mean = sum(errors) / count
best_try = min(tries, key=lambda row: row[2])[0]

best = min(gaps, key=loss)
lowest_loss = loss(best)
