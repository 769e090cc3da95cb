"""Where training has got to, and a simpler model to compare."""

from measure import mean_squared_error
from rerun import rerun

run = rerun({})
epochs = len(run.losses)
trip = int(run.printed.splitlines()[-1].split()[0])
promise = run.w * trip + run.b
loss = mean_squared_error(run.w, run.b)

rows = []
for epoch in [done for done in [0, 1, 10, 100] if done < epochs] + [epochs]:
    w, b = run.history[epoch]
    rows.append((epoch, w, b, mean_squared_error(w, b)))

taxi_w = rerun({"b = b - learning_rate * gradient_b": "b = 0.0"}).w
taxi_first = taxi_w * run.km[0]
