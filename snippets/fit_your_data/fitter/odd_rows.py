"""One rule for rows that may not be data: rows that stand apart from the rest are asked about.

No row is left out on a guess. A row stands apart by its numbers, or by how it is set out.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import inf, sqrt

from fitter.cells import Cell, as_text, cell_at, is_empty
from fitter.kinds import Kind, count_values, is_text
from fitter.line import LeastSquares, least_squares
from fitter.points import Points
from fitter.selection import Selection

# A gap is measured against the spread of the other rows. Among a few, a wide one is often chance.
WIDE_GAP, VERY_WIDE_GAP, WIDE_GAP_AMONG_FEW = 0.75, 1.25, 2.5
FEWEST_OTHERS, ENOUGH_OTHERS = 3, 6
SAMPLE_SIZE = 1000
NOTICEABLE_MOVE = 0.5  # As a share of a typical miss.
DIGIT = re.compile(r"\d")
# A total gives itself away by its size, in any language. An average or a target may have only its label.
SUMMARY_LABEL = re.compile(
    r"\b((sub)?totale?s?|sum|mean|average|avg|median|(min|max)(imum)?|st\.?d?\.? ?dev|sd|count|overall"
    r"|target|goal|budget|forecast|possible|world|eu|ø|mittelwert|moyenne|m[eé]dia|promedio)\b"
    r"|среднее|平\s*均|평균",
    re.IGNORECASE,
)


@dataclass
class OddRows:
    points: list[int]
    reason: str
    line_without: LeastSquares


def line_without(points: Points, odd: list[int]) -> LeastSquares | None:
    """None unless the other points are enough for a line."""
    others = sorted(set(range(len(points.x.values))).difference(odd))
    xs, ys = ([axis.values[point] for point in others] for axis in (points.x, points.y))
    return least_squares(xs, ys) if len(set(xs)) >= 2 else None


def move_in_misses(whole: LeastSquares, others: LeastSquares) -> float:
    """How far apart the two lines are, among the other rows, in typical misses."""
    ends = (others.lowest_x, others.highest_x)
    distance = max(abs(whole.predict(x) - others.predict(x)) for x in ends)
    rounding = 1e-9 * max(abs(others.predict(x)) for x in ends)
    if distance <= rounding:
        return 0
    return distance / sqrt(others.mse) if others.mse else inf


def gaps_above(values: list[float]) -> Iterator[tuple[list[int], float]]:
    """Each wide gap with most of the values below it: the points above it, and its relative width."""
    if len(values) <= FEWEST_OTHERS:
        return
    # Sorting a million values would take longer than the few passes below.
    sample = sorted(values[:: len(values) // SAMPLE_SIZE + 1])
    edge = sample[max(len(sample) // 2, FEWEST_OTHERS - 1)]
    lowest, highest = min(values), max(values)
    while (reach := edge + WIDE_GAP * (edge - lowest)) < highest:
        furthest = max(value for value in values if value <= reach)
        if furthest == edge:
            above = [point for point, value in enumerate(values) if value > edge]
            furthest = min(values[point] for point in above)
            if edge > lowest:
                yield above, (furthest - edge) / (edge - lowest)
        edge = furthest


def far_apart(points: Points, whole: LeastSquares) -> Iterator[tuple[list[int], str]]:
    """Far in x, in y or from the line. A very far row decides R² even where it hardly moves the line."""
    xs, ys = points.x.values, points.y.values
    measures = [(xs, WIDE_GAP), (ys, WIDE_GAP)]
    if len(xs) > ENOUGH_OTHERS:
        measures.append((list(map(whole.residual, xs, ys)), VERY_WIDE_GAP))
    for values, wide in measures:
        for far, width in chain(gaps_above(values), gaps_above([-value for value in values])):
            could_be_a_total = values is xs and len(far) == 1
            is_telling = len(xs) - len(far) >= ENOUGH_OTHERS or could_be_a_total
            if width <= (wide if is_telling else WIDE_GAP_AMONG_FEW):
                continue
            others = line_without(points, far)
            if others and move_in_misses(whole, others) > (0 if width > VERY_WIDE_GAP else NOTICEABLE_MOVE):
                yield far, "is far from the rest"


def form_of(label: Cell) -> str:
    text = as_text(label)
    if not text:
        return "empty"
    if text[0].isdecimal():
        return "a number"
    return "words and digits" if DIGIT.search(text) else "words"


def unusual_labels(labels: list[Cell]) -> Iterator[tuple[list[int], str]]:
    form = {label: form_of(label) for label in set(labels)}
    summaries = {label for label in form if SUMMARY_LABEL.search(as_text(label))}
    yield [point for point, label in enumerate(labels) if label in summaries], "is labelled like a summary"
    usual, count = Counter(map(form.get, labels)).most_common(1)[0]
    if 3 * count >= 2 * len(labels):
        unlike = [point for point, label in enumerate(labels) if form[label] != usual]
        yield unlike, "is not labelled like the rest"


def run_at_the_end(points: list[int], count: int) -> list[int]:
    """Those of the points that end the table with no other row among them."""
    return [point for n, point in enumerate(points) if point == count - len(points) + n]


def labelled_apart(selection: Selection) -> Iterator[tuple[list[int], str]]:
    """A row's labels are its first cell, and its words."""
    table, x, y = selection.table, selection.x, selection.y
    first, *others = (column for column in table.columns if column.sample or column in (x, y))
    for column in [first, *(other for other in others if other.kind is Kind.TEXT)]:
        if column in (x, y):
            continue
        labels = selection.cells_of(column)
        for points, reason in unusual_labels(labels):
            # Rows at the ends are asked about separately, since one in the middle may be a pupil called Max.
            yield [point for point in run_at_the_end(points, len(labels)) if labels[point]], reason
            if column.place < max(x.place, y.place):  # Words on the right are mostly remarks on real rows.
                yield [point for n, point in enumerate(points) if point == n], reason
                yield points, reason
    if not table.header_line and first.kind is Kind.TEXT:
        yield [0], "may hold the columns' names"


def below_a_break(selection: Selection) -> Iterator[tuple[list[int], str]]:
    """Below a second heading, or below the one empty row near a table's end."""
    table, indices = selection.table, selection.indices
    if indices[-1] - indices[0] + 1 == len(indices):
        return
    after_empty_rows = []
    for point in range(1, len(indices)):
        between = table.rows[indices[point - 1] + 1 : indices[point]]
        has_empty_row = any(map(is_empty, between))
        for row in between:
            across, up = cell_at(row, selection.x.place), cell_at(row, selection.y.place)
            names_both = is_text(across) and is_text(up) and across != up
            if names_both or (has_empty_row and any(map(is_text, row)) and not count_values(row)):
                yield list(range(point, len(indices))), "starts a second table"
        if has_empty_row:
            after_empty_rows.append(point)
    if len(after_empty_rows) == 1 and 3 * after_empty_rows[0] > 2 * len(indices):
        yield list(range(after_empty_rows[0], len(indices))), "is set apart, below an empty row"


def find_odd_rows(
    selection: Selection, points: Points, whole: LeastSquares, keep: set[int]
) -> OddRows | None:
    """The first rows to ask about. `keep` has the lines that the reader has said are data."""
    for apart, reason in chain(below_a_break(selection), labelled_apart(selection), far_apart(points, whole)):
        odd = [point for point, line in zip(apart, selection.lines_of(apart)) if line not in keep]
        if odd and (others := line_without(points, odd)):
            return OddRows(odd, reason, others)
    return None
