"""Reads the selected rows as points, and turns what cannot be read into a question."""

from dataclasses import dataclass
from functools import partial

from fitter import numerals
from fitter.axes import Axis, NumberAxis, Unreadable, read_dates, read_numbers
from fitter.cells import as_text, cell_at
from fitter.columns import time_of_day
from fitter.grid import SAMPLE_ROWS
from fitter.kinds import Kind
from fitter.numerals import Numeral
from fitter.options import Options
from fitter.refusal import Answer, Refusal, and_the_others, leave_out, shown
from fitter.selection import Selection
from fitter.split_cells import ask_about_uneven_rows, ask_if_one_column
from fitter.table import Column


@dataclass
class Points:
    x: Axis
    y: NumberAxis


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
    if column.kind is Kind.DATE:
        raise Refusal(f"{shown(column.name)} holds dates, which can only be x.")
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
    ask_about_uneven_rows(selection, options.keep)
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
