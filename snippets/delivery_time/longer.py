"""The same program, given more epochs."""

from progress import loss, promise, run, trip
from rerun import rerun
from wiggle import mean_squared_error

epochs = 5000
more = rerun({f"range({len(run.losses)})": f"range({epochs})"})
w, b = more.w, more.b

loss_gained = loss - mean_squared_error(w, b)
seconds_moved = abs(w * trip + b - promise) * 60
