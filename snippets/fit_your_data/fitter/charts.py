"""The charts that the page draws."""

from typing import Any

from fitter.equation import short
from fitter.line import LeastSquares
from fitter.odd_rows import OddRows
from fitter.points import Points
from fitter.refusal import shown

Chart = dict[str, Any]
Series = dict[str, Any]
MOST_DOTS = 1500
DATA, MODEL, ODD = "--c0", "--c1", "--c2"  # The page's names for its colours.


def thinned(points: list[int]) -> list[int]:
    return points[:: len(points) // MOST_DOTS + 1]


def dots(label: str, colour: str, xs: list[float], ys: list[float], drawn: list[int]) -> Series:
    return {"label": label, "colour": colour, "dots": True, "points": [(xs[n], ys[n]) for n in drawn]}


def line_across(label: str, colour: str, line: LeastSquares, xs: list[float]) -> Series:
    ends = [(x, line.predict(x)) for x in (min(xs), max(xs))]
    return {"label": label, "colour": colour, "points": ends}


def chart(x: str, y: str, alt: str, *series: Series) -> Chart:
    return {"x": shown(x, 36), "y": shown(y, 24), "alt": alt, "series": series}


def line_and_residuals(points: Points, line: LeastSquares) -> list[Chart]:
    """An exact fit has no residuals to draw."""
    xs, ys = points.x.values, points.y.values
    misses = list(map(line.residual, xs, ys))
    lowest, highest = min(misses), max(misses)
    drawn = sorted({*thinned(list(range(len(xs)))), misses.index(lowest), misses.index(highest)})

    start, end = (short(line.predict(x), 4) for x in (line.lowest_x, line.highest_x))
    alt = f"The line runs from {start} to {end}."
    if len(drawn) < len(xs):
        alt += f" {len(drawn):,} rows are drawn."
    rows = dots("your rows", DATA, xs, ys, drawn)
    fit = chart(points.x.name, points.y.name, alt, rows, line_across("the line", MODEL, line, xs))
    if not line.mse:
        return [fit]

    alt = (
        f"The residuals run from {short(lowest, 3)} to {short(highest, 3)}. "
        "If they make a curve, a line is the wrong model."
    )
    zero = {"label": "the line", "colour": MODEL, "points": [(line.lowest_x, 0), (line.highest_x, 0)]}
    return [fit, chart(points.x.name, "residual", alt, dots("your rows", DATA, xs, misses, drawn), zero)]


def both_lines(points: Points, whole: LeastSquares, odd: OddRows) -> Chart:
    xs, ys = points.x.values, points.y.values
    others = sorted(set(range(len(xs))).difference(odd.points))
    them = "it" if len(odd.points) == 1 else "them"
    return chart(
        points.x.name,
        points.y.name,
        f"The slope is {short(whole.w, 4)} with {them}, and {short(odd.line_without.w, 4)} without.",
        line_across(f"without {them}", MODEL, odd.line_without, xs),
        line_across(f"with {them}", ODD, whole, xs),
        dots("the other rows", DATA, xs, ys, thinned(others)),
        dots("in question", ODD, xs, ys, thinned(odd.points)),
    )
