"""The best line, and what gradient descent does on the way to it."""

from dataclasses import dataclass, replace
from math import fsum, hypot, sqrt
from operator import mul

from fitter.refusal import Refusal

LARGEST, SMALLEST = 1e100, 1e-100


@dataclass
class LeastSquares:
    """The best line, and the loss of every other. A step costs the same for a million rows as for three."""

    mean_x: float
    mean_y: float
    variance: float  # Of x.
    w: float
    mse: float
    lowest_x: float
    highest_x: float

    @property
    def b(self) -> float:
        b = self.mean_y - self.w * self.mean_x
        return b if abs(b) > 1e-14 * abs(self.mean_y) else 0.0

    @property
    def max_learning_rate(self) -> float:
        """2 over the curvature, in the direction where it is sharpest."""
        square = self.variance + self.mean_x**2
        return 2 / (square + 1 + hypot(square - 1, 2 * self.mean_x))

    def mean_error(self, w: float, b: float) -> float:
        return w * self.mean_x + b - self.mean_y

    def loss(self, w: float, b: float) -> float:
        tilt = sqrt(self.variance) * (w - self.w)
        return self.mse + tilt**2 + self.mean_error(w, b) ** 2

    def descend(self, learning_rate: float, steps: int) -> tuple[float, float]:
        """The course's loop: mean squared error, with the factor 2."""
        w, b = 0.0, 0.0
        for _ in range(steps):
            error = self.mean_error(w, b)
            error_times_x = self.variance * (w - self.w) + self.mean_x * error
            w = w - learning_rate * 2 * error_times_x
            b = b - learning_rate * 2 * error
        return w, b

    def descend_scaled(self, rate: float, steps: int) -> tuple[float, float]:
        """Standardise x, descend, and convert w and b back."""
        spread = sqrt(self.variance)
        scaled = replace(self, mean_x=0, variance=1, w=self.w * spread)
        w, b = scaled.descend(rate, steps)
        return w / spread, b - w / spread * self.mean_x

    def predict(self, x: float) -> float:
        return self.mean_y + self.w * (x - self.mean_x)

    def residual(self, x: float, y: float) -> float:
        """The actual value minus the prediction."""
        return (y - self.mean_y) - self.w * (x - self.mean_x)

    @property
    def r2(self) -> float | None:
        """None when y never varies, so that there is nothing to explain."""
        explained = (self.w * sqrt(self.variance)) ** 2
        total = explained + self.mse
        return explained / total if total else None


def mean(values: list[float]) -> float:
    rough = fsum(values) / len(values)
    # The second pass gives the exact answer when all the values are equal.
    return rough + fsum([value - rough for value in values]) / len(values)


def from_the_mean(values: list[float], rounded_mean: float) -> list[float]:
    """Measuring from the mean keeps the digits of an x as large as a date."""
    rest = fsum([value - rounded_mean for value in values]) / len(values)
    return [value - rounded_mean - rest for value in values]


def least_squares(xs: list[float], ys: list[float]) -> LeastSquares:
    lowest, highest, largest_y = min(xs), max(xs), max(map(abs, ys))
    sizes = [max(-lowest, highest), highest - lowest, largest_y or 1]
    if max(sizes) > LARGEST or min(sizes) < SMALLEST:
        raise Refusal(
            "these numbers are too large or too small to square. "
            "Change their units, to lie between 1e-100 and 1e100."
        )
    n, mean_x, mean_y = len(xs), mean(xs), mean(ys)
    across, up = from_the_mean(xs, mean_x), from_the_mean(ys, mean_y)
    variance = fsum(map(mul, across, across)) / n
    w = fsum(map(mul, across, up)) / n / variance
    mse = fsum([(y - w * x) ** 2 for x, y in zip(across, up)]) / n
    if sqrt(mse) <= 1e-14 * largest_y:
        mse = 0.0  # What is left of an exact fit is rounding, and would only mislead.
    return LeastSquares(mean_x, mean_y, variance, w, mse, lowest, highest)
