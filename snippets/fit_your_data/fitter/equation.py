"""Writes numbers, and a line, with as many digits as they need."""

from math import sqrt

from fitter.line import LeastSquares


def short(number: float, digits: int = 6) -> str:
    rounded = float(f"{number:.{digits}g}") + 0.0  # Adding zero turns -0 into 0.
    return f"{rounded:.15g}" if abs(rounded) < 1e15 else f"{rounded:g}"


def digits_for(line: LeastSquares) -> int:
    """Far from zero, w and b need more digits to predict with."""
    distance = abs(line.mean_x) / sqrt(line.variance)
    return min(15, max(6, 4 + len(f"{distance:.0f}")))


def equation(line: LeastSquares, x: str, y: str) -> str:
    digits, sign = digits_for(line), "-" if line.b < 0 else "+"
    return f"{y} = {short(line.w, digits)} * {x} {sign} {short(abs(line.b), digits)}"
