"""Turns a table's rows into points. A row is skipped only if it plainly lacks a number."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import compress
from operator import and_, not_

from fitter import numerals
from fitter.axes import Axis, NumberAxis, Unreadable, read_dates, read_numbers
from fitter.cells import Cell, as_text, cell_at, is_empty
from fitter.columns import time_of_day
from fitter.grid import SAMPLE_ROWS
from fitter.kinds import Kind, count_values, is_text, is_value, kind_of, may_be_value
from fitter.numerals import Numeral
from fitter.options import Options
from fitter.refusal import Answer, Refusal, and_the_others, fit_anyway, leave_out, shown
from fitter.table import Column, Table


@dataclass
class Points:
    x: Axis
    y: NumberAxis


class Selection:
    """The rows of a table that have both an x and a y."""

    def __init__(self, table: Table, x: Column, y: Column) -> None:
        self.table, self.x, self.y = table, x, y
        xs, ys = x.cells(table.rows), y.cells(table.rows)
        has_both = list(map(and_, map(may_be_value, xs), map(may_be_value, ys)))
        self.indices = list(compress(range(len(has_both)), has_both))  # Each point's row, in the table.
        self.cells = {x: list(compress(xs, has_both)), y: list(compress(ys, has_both))}
        self.skipped: dict[int, str] = {}  # Each other line that is not empty, and why.
        for index in compress(range(len(has_both)), map(not_, has_both)):
            if not is_empty(table.rows[index]):
                column, cell = (y, ys[index]) if may_be_value(xs[index]) else (x, xs[index])
                why = "is missing" if kind_of(cell) is Kind.MISSING else f"is not a {column.kind.value}"
                self.skipped[table.lines[index]] = f"{column.name} {why}"

    def cells_of(self, column: Column) -> list[Cell]:
        if column not in self.cells:
            self.cells[column] = column.cells(self.table.rows[index] for index in self.indices)
        return self.cells[column]

    def lines_of(self, points: list[int]) -> list[int]:
        return [self.table.lines[self.indices[point]] for point in points]

    def describe(self, point: int) -> str:
        return self.describe_row(self.indices[point])

    def describe_row(self, index: int) -> str:
        """Its line, its label if it has one, and its x and y."""
        row = self.table.rows[index]
        label = [cell for cell in row[: min(self.x.place, self.y.place)] if is_text(cell)][-1:]
        cells = [*label, cell_at(row, self.x.place), cell_at(row, self.y.place)]
        return f"line {self.table.lines[index]} ({', '.join(shown(as_text(cell), 24) for cell in cells)})"


def ask_about_split_cells(selection: Selection, keep: set[int]) -> None:
    """A comma inside a number, or a space inside a name, moves the later cells of its row along."""
    table = selection.table
    if table.separator not in (",", " ", "  "):
        return
    lengths = Counter(map(len, table.rows))
    del lengths[0], lengths[1]
    usual = len(table.row_above) if table.header_line and table.separator == "," else 0
    if len(lengths) == 1 and not 0 < usual < min(lengths):
        return
    rows = {index: row for index, row in enumerate(table.rows) if count_values(row) >= 2}
    shortest = min([len(row) for row in rows.values()] + ([usual] if usual else []), default=0)
    longer = [index for index, row in rows.items() if any(map(is_value, row[shortest:]))]
    if table.separator != "," and 2 * len(longer) > len(rows):
        odd, fault = sorted(rows.keys() - longer), "lacks a cell"
    else:
        odd, fault = longer, "has an extra cell"
    odd = [index for index in odd if table.lines[index] not in keep]
    if odd:
        lines = [table.lines[index] for index in odd]
        raise Refusal(
            f"{selection.describe_row(odd[0])} {fault}.{and_the_others(lines)} "
            "If a cell holds a comma or a space, or is empty, put it in quotes.",
            *([leave_out(lines)] if len(odd) < len(rows) else []),
            fit_anyway(lines),
        )


def ask_if_one_column(selection: Selection) -> None:
    table = selection.table
    under_one_heading = not table.header_line and len(table.row_above) == 1 and len(table.columns) == 2
    if (
        under_one_heading
        and table.separator == ","
        and all(map(str.isdecimal, selection.y.texts + selection.x.texts))
    ):
        raise Refusal(
            f"{selection.describe(0)} is under one heading, so it may be one number with a decimal comma.",
            Answer("take it for two", {"header": "0"}),
        )


def settle_mark(selection: Selection, column: Column, point: int, numeral: Numeral) -> str:
    """What the rest of the table says that 1,234 or 1.234 means."""
    table, text = selection.table, as_text(selection.cells_of(column)[point])
    rows = [table.rows[index] for index in selection.indices[:SAMPLE_ROWS]]
    cells = [
        cell_at(row, other.place) for other in table.columns if other.kind is Kind.NUMBER for row in rows
    ]
    parsed = [numerals.parse(cell) for cell in cells if isinstance(cell, str)]
    marks = numerals.marks_shown_by(filter(None, parsed))
    if table.separator == "," and "." in text and not numerals.MONEY.fullmatch(numeral.unit):
        marks.add("point")
    if len(marks) == 1 and table.separator:
        return marks.pop()
    answers = [Answer(f"read it as {value:g}", {"decimal": mark}) for mark, value in numeral.values.items()]
    raise Refusal(f"{selection.describe(point)}: {shown(text)} is ambiguous.", *answers)


def numbers_in(selection: Selection, column: Column, options: Options) -> NumberAxis:
    if column.kind in (Kind.TEXT, Kind.DATE):
        raise Refusal(f"{shown(column.name)} does not hold numbers.")
    settle = partial(settle_mark, selection, column)
    return read_numbers(column.name, selection.cells_of(column), options.decimal, settle)


def axis_of(selection: Selection, column: Column, options: Options) -> Axis:
    if column.kind is not Kind.DATE:
        return numbers_in(selection, column, options)
    cells = selection.cells_of(column)
    clock = time_of_day(column, selection.table)
    # Beside dates that never repeat, a time is more likely a length of time.
    is_joined = clock and clock is not selection.y and len(set(cells)) < len(cells)
    hours = numbers_in(selection, clock, options).values if clock and is_joined else []
    return read_dates(column.name, cells, hours, options.dates, selection.describe(0))


def read_points(selection: Selection, options: Options) -> Points:
    if selection.x is selection.y:
        raise Refusal("x and y are the same column. Choose two.")
    for column in (selection.x, selection.y):
        if column.kind is Kind.TEXT:
            raise Refusal(f"{shown(column.name)} does not hold numbers.")
    ask_about_split_cells(selection, options.keep)
    if len(selection.indices) < 2:
        raise Refusal("a line needs at least two rows with both numbers.")
    ask_if_one_column(selection)
    try:
        return Points(axis_of(selection, selection.x, options), numbers_in(selection, selection.y, options))
    except Unreadable as unread:
        lines = selection.lines_of(unread.indices)
        leaves_enough = len(selection.indices) - len(lines) >= 2
        raise Refusal(
            f"{selection.describe(unread.indices[0])} {unread.cause}.{and_the_others(lines)} {unread.advice}",
            *([leave_out(lines)] if leaves_enough else []),
        ) from None
