"""The answer as a list of parts, for a terminal and for the page."""

from collections.abc import Iterator
from math import isclose, sqrt

from fitter import charts, controls, script
from fitter.axes import DateAxis
from fitter.cells import as_text
from fitter.controls import Part
from fitter.equation import digits_for, equation, short
from fitter.fitting import Fit
from fitter.line import LeastSquares
from fitter.points import Points
from fitter.refusal import shown
from fitter.selection import Selection

PLAIN_STEPS, SHARE_OF_LIMIT = 1000, 0.9
LONGEST_LINE_OF_CODE = 900


def the_line(points: Points, line: LeastSquares) -> Iterator[Part]:
    x, y = points.x.name, points.y.name
    yield {"answer": equation(line, x, y)}
    each = "day" if isinstance(points.x, DateAxis) else f"extra 1 of {x}"
    way = "down" if line.w < 0 else "up"
    yield {
        "text": f"For each {each}, {y} goes {way} by {short(abs(line.w))}, on average. "
        f"Where {x} is 0, the line gives {short(line.b, digits_for(line))}."
    }
    for axis in (points.x, points.y):
        if not isinstance(axis, DateAxis) and axis.holds_fractions:
            yield {"text": f"In {axis.name}, 100% counts as 1, as it does in the workbook."}
    if line.r2 is None:
        yield {"text": f"There is no R², because {y} never varies."}
    else:
        yield {
            "text": f"R² is {line.r2:.4f}: the line removes {line.r2:.1%} of the loss of always "
            f"predicting the mean. A typical miss is {short(sqrt(line.mse), 3)}."
        }


def prediction(selection: Selection, points: Points, line: LeastSquares, typed: str) -> str:
    xs, cells = points.x.values, selection.cells_of(selection.x)
    low, high = (shown(as_text(cells[xs.index(end)])) for end in (line.lowest_x, line.highest_x))
    x = points.x.read(typed.strip())
    if x is None:
        return f'Cannot read "{shown(typed)}". Type it like {high}.'
    text = f"At {shown(typed)}, the line predicts {short(line.predict(x))} for {points.y.name}."
    if not line.lowest_x <= x <= line.highest_x:
        text += f" That is outside your data ({low} to {high}), where the line may not hold."
    return text


def descent(line: LeastSquares) -> Iterator[Part]:
    limit, digits = line.max_learning_rate, digits_for(line)
    plain = line.descend(SHARE_OF_LIMIT * limit, PLAIN_STEPS)
    scaled = line.descend_scaled(script.RATE, script.STEPS)
    spread_of_y = sqrt(line.loss(0, line.mean_y))

    def outcome(w: float, b: float) -> str:
        tilt = abs(w - line.w) * sqrt(line.variance)
        is_near = max(tilt, abs(line.mean_error(w, b))) <= 1e-6 * spread_of_y
        is_equal = isclose(w, line.w, abs_tol=1e-12) and isclose(b, line.b)
        return "arrive at" if is_near or is_equal else "have not reached"

    yield {"heading": "What gradient descent does on this data"}
    yield {
        "text": f"On your numbers as they are, the learning rate must stay under {short(limit, 5)}. "
        "Above that, the loop blows up and ends in nan. "
        "(That is for the mean squared error, with the factor 2.)"
    }
    yield {
        "text": f"At {SHARE_OF_LIMIT:.0%} of that rate, {PLAIN_STEPS:,} plain steps {outcome(*plain)} the "
        f"best line. With x standardised, {script.STEPS} steps at a rate of {script.RATE}, converted back, "
        f"{outcome(*scaled)} it."
    }
    runs = {"plain": plain, "scaled": scaled, "closed form": (line.w, line.b)}
    rows = [
        [name, short(w, digits), short(b, digits), short(line.loss(w, b), 4)] for name, (w, b) in runs.items()
    ]
    yield {"table": [["run", "w", "b", "loss"], *rows]}


def repeat_it(points: Points, line: LeastSquares) -> Iterator[Part]:
    code = script.script_for(points, digits_for(line))
    abridged = [
        text if len(text) < LONGEST_LINE_OF_CODE else f"{text.partition('[')[0]}...  # in the download"
        for text in code.split("\n")
    ]
    yield {"heading": "Repeat it in plain Python"}
    yield {"download": "my_fit.py", "content": code}
    yield {"code": "\n".join(abridged)}


def answer(fit: Fit, selection: Selection, points: Points, line: LeastSquares) -> Iterator[Part]:
    options = fit.options
    yield from the_line(points, line)
    used = f"Used {len(selection.indices):,} rows, and skipped {len(fit.skipped):,}."
    yield {"text": " ".join([used, *fit.notes])}
    if options.page:
        yield from ({"chart": chart} for chart in charts.line_and_residuals(points, line))
        if not line.mse:
            yield {"text": "Every row lies exactly on the line."}
    label = "On the date" if isinstance(points.x, DateAxis) else f"When {shown(selection.x.name, 24)} is"
    yield {"option": "at", "label": label, "value": options.at or ""}
    if options.at:
        yield {"text": prediction(selection, points, line, options.at), "announce": True}
    yield from controls.how_it_was_read(fit)
    yield from descent(line)
    if options.page:
        yield from repeat_it(points, line)


def parts_of(fit: Fit) -> Iterator[Part]:
    if fit.refusal:
        buttons = [controls.button(fit.options, each) for each in fit.refusal.answers]
        yield {"refusal": str(fit.refusal), "buttons": buttons}
        if fit.points and fit.line and fit.odd_rows:
            yield {"chart": charts.both_lines(fit.points, fit.line, fit.odd_rows)}
        yield from controls.how_it_was_read(fit)
    elif fit.selection and fit.points and fit.line:
        yield from answer(fit, fit.selection, fit.points, fit.line)
