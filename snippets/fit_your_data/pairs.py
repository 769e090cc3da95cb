"""Chooses a table's x and y, and reads them as pairs of numbers."""

from argparse import Namespace
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import chain

import dates
import numerals
from refusal import Refusal, shown
from table import Column, Table, is_missing

ROW_NUMBERS = ("unnamed: 0", "index", "row", "id", "#", "no", "no.", "...1")
DAY = timedelta(days=1)


@dataclass
class Pairs:
    x: Column
    y: Column
    xs: list[float] = field(default_factory=list)
    ys: list[float] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # each pair's, in the table
    skipped: dict[int, str] = field(default_factory=dict)  # line: why
    notes: list[str] = field(default_factory=list)
    first_day: datetime | None = None  # x counts the days from this
    date_order: str | None = None


def numbers_the_rows(column: Column) -> bool:
    heading, cells = column.heading.casefold(), column.cells
    if not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    if heading and heading not in ROW_NUMBERS:
        return False
    start = int(cells[0])
    counts = all(int(cell) == n for n, cell in enumerate(cells, start))
    return counts and start in (0, 1)


def column_named(table: Table, name: str) -> Column:
    exact = [c for c in table.columns if c.name == name]
    wanted = shown(name, 200).casefold()
    close = [c for c in table.columns if c.name.casefold() == wanted]
    if len(exact or close) == 1:
        return (exact or close)[0]
    if name.isdecimal() and 0 < int(name) <= len(table.columns):
        return table.columns[int(name) - 1]
    names = shown(", ".join(column.name for column in table.columns), 300)
    raise Refusal(f'no one column is named "{shown(name)}". Choose: {names}.')


def choose(table: Table, options: Namespace) -> Pairs:
    usable = [column for column in table.columns if column.kind != "text"]
    x, y = (
        None if name is None else column_named(table, name)
        for name in (options.x, options.y)
    )
    first, notes = table.columns[0], []
    if len(usable) > 2 and first is usable[0] and first not in (x, y):
        unheaded = table.has_header and not first.heading
        whole = unheaded and all(map(str.isdecimal, first.cells))
        if whole or numbers_the_rows(first):
            usable.remove(first)
            notes.append(f"Left out {first.name}: it holds row numbers.")

    def free(kind: str = "", heading: str = "") -> Column | None:
        for column in usable:
            wanted = column.kind == kind or column.name.lower() == heading
            if wanted and column is not x and column is not y:
                return column
        return None

    x = x or free(heading="x")
    y = y or free(heading="y")
    numeric = [c for c in usable if c.kind == "number" and c is not y]
    if len(numeric) < (1 if y else 2):
        x = x or free("date")
    x = x or free("number")
    y = y or free("number")
    if not (x and y):
        kinds = ", ".join(f"{c.name} ({c.kind})" for c in table.columns)
        raise Refusal(
            f"a line needs two columns of numbers. Found: {shown(kinds, 200)}."
            " Keep only numbers in their cells."
        )
    return Pairs(x, y, skipped=dict(table.set_aside), notes=notes)


def values_of(
    column: Column, table: Table, pairs: Pairs, options: Namespace
) -> list[float | None]:
    def place(row: int) -> str:
        return f"line {table.lines[row]}, {shown(column.name)}"

    def settle(cell: str) -> str | None:
        others = (c.cells for c in table.columns if c.kind == "number")
        proved = numerals.marks_proved_by(chain(*others))
        if options.decimal:
            return str(options.decimal)
        if len(proved) == 1:
            return proved.pop()
        # Where commas part the columns, a point marks the decimals.
        if table.separator == "," and "," in cell:
            pairs.notes.append(
                f'Read the comma in "{cell}" as marking thousands. If it '
                "marks decimals, say so with --decimal."
            )
            return "point"
        return None if "," in cell or table.separator == ";" else "point"

    if column.kind == "number":
        return numerals.read_numbers(column.cells, place, settle)
    if column.kind == "text" or column is pairs.y:
        raise Refusal(
            f"{shown(column.name)} does not hold numbers. Choose another."
        )
    days, pairs.date_order = dates.read_dates(
        column.cells, place, options.dates
    )
    first = pairs.first_day = min(filter(None, days))
    pairs.notes.append(f"Counted {column.name} in days from {first:%Y-%m-%d}.")
    return [(day - first) / DAY if day else None for day in days]


def fill(pairs: Pairs, table: Table, options: Namespace) -> None:
    if pairs.x is pairs.y:
        raise Refusal("x and y are the same column. Choose two.")
    xs, ys = (values_of(c, table, pairs, options) for c in (pairs.x, pairs.y))
    for row, (x, y) in enumerate(zip(xs, ys)):
        if x is not None and y is not None:
            pairs.xs.append(x)
            pairs.ys.append(y)
            pairs.rows.append(row)
            continue
        column = pairs.x if x is None else pairs.y
        missing = is_missing(column.cells[row])
        why = "is missing" if missing else f"is not a {column.kind}"
        pairs.skipped[table.lines[row]] = f"{column.name} {why}"
    if len(pairs.xs) < 2:
        raise Refusal(
            f"only {len(pairs.xs)} row has both numbers. A line needs at "
            "least two rows, so add more."
        )
    if min(pairs.xs) == max(pairs.xs):
        raise Refusal(
            f"{shown(pairs.x.name)} is the same in every row, so there is "
            "no slope. Choose an x that varies."
        )


def read_x(text: str, pairs: Pairs, mark: str | None) -> float | None:
    """A value that the reader typed, as a place along x."""
    if pairs.first_day:
        days = dates.readings(text.strip())
        day = days.get(pairs.date_order or "")
        if len(set(days.values())) == 1:
            day = next(iter(days.values()))
        return (day - pairs.first_day) / DAY if day else None
    ways = numerals.readings(text.strip())
    proved = {mark} if mark else numerals.marks_proved_by(pairs.x.cells[:200])
    if len(set(ways.values())) > 1 and ("," in text or "comma" in proved):
        return ways[proved.pop()] if len(proved) == 1 else None
    return next(iter(ways.values()), None)
