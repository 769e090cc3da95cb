"""Chooses the columns for x and y."""

import re
from itertools import pairwise

from fitter.axes import numeral_in
from fitter.header import YEAR
from fitter.kinds import Kind
from fitter.refusal import Answer, Refusal, shown
from fitter.table import Column, Table

NAMES_AN_ID = re.compile(
    r"(?i:(.*[ _])?(id|no\.?|nr\.?|n[°º]|#)|index|row|lp\.?|stt|s/n|unnamed.*)"
    r"|.*(ID|[号號]|번호)|№.*|\.\.\.\d"
)
FIRST_ROWS = 20  # Enough to see whether a column only counts.


def column_named(table: Table, name: str) -> Column:
    wanted = shown(name, 200).casefold()
    exact = [column for column in table.columns if column.name == name]
    in_any_case = [column for column in table.columns if column.name.casefold() == wanted]
    by_number = [column for column in table.columns if str(column.place + 1) == name]
    in_any_heading = [column for column in table.columns if wanted in map(str.casefold, column.headings)]
    for found in (exact, in_any_case, by_number, in_any_heading):
        if len(found) == 1:
            return found[0]
    names = shown(", ".join(column.name for column in table.columns), 300)
    raise Refusal(f'no one column is named "{shown(name)}". Choose: {names}.')


def whole_numbers(column: Column) -> list[int]:
    """The column's first numbers, if they are all whole. They may have a unit, as months do in 1月."""
    numbers = [numeral.value(None) for numeral in map(numeral_in, column.sample[:FIRST_ROWS]) if numeral]
    return [int(number) for number in numbers] if all(map(float.is_integer, numbers)) else []


def is_an_id(column: Column, table: Table) -> bool:
    is_unheaded = bool(table.header_line) and column.name == "column 1"
    return bool(whole_numbers(column)) and (is_unheaded or bool(NAMES_AN_ID.fullmatch(column.name)))


def time_of_day(date: Column, table: Table) -> Column | None:
    """The column of times that stands just after a column of dates."""
    after = table.columns[date.place + 1 : date.place + 2]
    return after[0] if date.kind is Kind.DATE and after and after[0].kind is Kind.TIME else None


def is_mostly_empty(column: Column, table: Table) -> bool:
    return 2 * len(column.sample) < max(len(other.sample) for other in table.columns)


def doubt_about(column: Column, table: Table) -> str | None:
    """Why a column may not be meant, though it is one of the first two."""
    numbers = whole_numbers(column)
    steps = [after - before for before, after in pairwise(numbers)]
    if steps and 2 * steps.count(1) > len(steps) and not YEAR.fullmatch(str(numbers[0])):
        return "may only number the rows"
    if any(other.name.startswith(f"{column.name} (") for other in table.columns):
        return "has the same heading as a later one. If that carries it on, move its rows underneath"
    if column.kind is Kind.TIME:
        return "holds times"
    return "is mostly empty" if is_mostly_empty(column, table) else None


def first_two(usable: list[Column], x: Column | None, y: Column | None) -> tuple[Column, Column] | None:
    """Fills in whichever of x and y is not chosen. Dates are x only where the numbers are too few."""
    free = [column for column in usable if column not in (x, y)]
    numbers = [column for column in free if column.kind is not Kind.DATE]
    if x is None and len(numbers) < (1 if y else 2):
        x = next((column for column in free if column.kind is Kind.DATE), None)
    if x is None and numbers:
        x = numbers.pop(0)
    if y is None and numbers:
        y = numbers.pop(0)
    return (x, y) if x and y else None


def answer_with(x: Column, y: Column) -> Answer:
    return Answer(f"predict {shown(y.name, 30)} from {shown(x.name, 30)}", {"x": x.name, "y": y.name})


def usable_columns(table: Table) -> list[Column]:
    """An id, or a date's time of day, is passed over if two other columns remain."""
    usable = [column for column in table.columns if column.kind is not Kind.TEXT]
    times_of_day = [time_of_day(column, table) for column in usable]
    for column in list(usable):
        if len(usable) > 2 and (column in times_of_day or (column is usable[0] and is_an_id(column, table))):
            usable.remove(column)
    return usable


def choose_columns(
    table: Table, x_name: str | None, y_name: str | None
) -> tuple[Column, Column, Refusal | None]:
    """The columns for x and y, and the question to ask if others may have been meant."""
    usable = usable_columns(table)
    x = column_named(table, x_name) if x_name else None
    y = column_named(table, y_name) if y_name else None
    headed = {column.name.lower(): column for column in reversed(usable) if column not in (x, y)}
    x, y = x or headed.get("x"), y or headed.get("y")
    if not (pair := first_two(usable, x, y)):
        kinds = ", ".join(f"{column.name} ({column.kind.value})" for column in table.columns)
        raise Refusal(
            f"a line needs two columns of numbers. Found: {shown(kinds, 200)}. "
            "Keep only numbers in their cells, or dates like 2026-01-31."
        )

    doubts = {column: doubt_about(column, table) for column in pair if column not in (x, y)}
    others = [column for column in usable if not doubts.get(column) and not is_mostly_empty(column, table)]
    other_pair = first_two(others, x, y)
    for column, doubt in doubts.items():
        if doubt and other_pair:
            answers = answer_with(*pair), answer_with(*other_pair)
            return *pair, Refusal(f'the column "{shown(column.name)}" {doubt}.', *answers)
    return *pair, None
