"""The rings of the contour map, for any scaling of the areas."""

from math import cos, sin, tau

from closed_form import b, w
from learn import mean, spread


def ring(size: float, shift: float, divisor: float) -> tuple:
    """The pairs whose loss is the lowest loss plus size squared."""
    ws, bs = [], []
    for i in range(41):
        tilt = w + size * cos(tau * i / 40) / spread
        lift = w * mean + b + size * sin(tau * i / 40)
        ws.append(round(tilt * divisor, 1))
        bs.append(round(lift - tilt * (mean - shift), 1))
    return ws, bs
