"""Writes a plain-Python script that repeats the fit."""

from fitter.points import Points

RATE, STEPS = 0.25, 60
TEMPLATE = '''\
"""Fit a line by gradient descent, with x standardised."""

x_name, y_name = {x_name}, {y_name}
xs = {xs}
ys = {ys}

n = len(xs)
mean = sum(xs) / n
spread = (sum((x - mean) ** 2 for x in xs) / n) ** 0.5
scaled = [(x - mean) / spread for x in xs]

w, b = 0.0, 0.0
learning_rate = {rate}
for step in range({steps}):
    gradient_w, gradient_b = 0.0, 0.0
    for x, y in zip(scaled, ys):
        error = w * x + b - y
        gradient_w += 2 * error * x / n
        gradient_b += 2 * error / n
    w = w - learning_rate * gradient_w
    b = b - learning_rate * gradient_b

# Back to the data's own units.
w = w / spread
b = b - w * mean
sign = "-" if b < 0 else "+"
slope, start = f"{{w:.{digits}g}}", f"{{abs(b):.{digits}g}}"
print(f"{{y_name}} = {{slope}} * {{x_name}} {{sign}} {{start}}")
'''


def script_for(points: Points, digits: int) -> str:
    # repr keeps a name a piece of text, whatever is in it.
    return TEMPLATE.format(
        x_name=repr(points.x.name),
        y_name=repr(points.y.name),
        xs=repr(points.x.values),
        ys=repr(points.y.values),
        digits=digits,
        rate=RATE,
        steps=STEPS,
    )
