"""The table in a grid: its named columns, and its rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fitter import dates
from fitter.cells import Cell, Row, as_text, cell_at
from fitter.grid import ALIGNED, SAMPLE_ROWS, SPACE, Grid
from fitter.header import find_header
from fitter.kinds import Kind, count_values, is_text, kind_of
from fitter.refusal import Refusal, shown

MOST_COLUMNS = 1000
MEANT_AS_A_NUMBER = re.compile(r"[-<>~≈≤≥]?\s?\d[\W\d]*")


@dataclass(eq=False)
class Column:
    name: str
    place: int
    headings: list[str]  # All that stands above it, the name included.
    sample: list[Cell]  # From rows spread over the table, with none that is missing.

    def cells(self, rows: Iterable[Row]) -> list[Cell]:
        """As `cell_at` gives them, without a million calls for a million rows."""
        place = self.place
        cells = [row[place] if place < len(row) else "" for row in rows]
        return [cell.strip() if isinstance(cell, str) else cell for cell in cells]

    @cached_property
    def texts(self) -> list[str]:
        return [cell for cell in self.sample if isinstance(cell, str)]

    @cached_property
    def kind(self) -> Kind:
        """A column of such things as "10-15" counts as numbers, so that it is refused and not passed over."""
        if dates.look_like_numbers(self.name, self.texts):
            return Kind.DATE
        counts = Counter(map(kind_of, self.sample))
        del counts[Kind.TEXT]
        unread = [
            text for text in self.texts if kind_of(text) is Kind.TEXT and MEANT_AS_A_NUMBER.fullmatch(text)
        ]
        if 3 * (counts.total() + len(unread)) <= len(self.sample):
            return Kind.TEXT
        return counts.most_common(1)[0][0] if counts else Kind.NUMBER


@dataclass
class Table:
    columns: list[Column]
    rows: Sequence[Row]
    lines: Sequence[int]
    header_line: int  # It is 0 when there is no header.
    separator: str
    row_above: Row  # The header as it was split, or else whatever is just above the first row.


def aligned_headings(header: Row, rows: list[Row], separator: str) -> list[str]:
    """One heading for each column, or none where they cannot be matched to the columns."""
    headings = list(map(as_text, header))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    is_spaced = separator in (SPACE, ALIGNED)
    if is_spaced and len(headings) not in (width, width - 1):
        headings = [word for word in " ".join(headings).split() if word not in ("#", "|")]
    # R and pandas give no heading to their column of row names.
    firsts = [row[0] for row in rows]
    has_row_names = all(map(is_text, firsts)) or firsts == [str(n + 1) for n in range(len(rows))]
    if len(headings) == width - 1 and (separator == ALIGNED or has_row_names):
        return ["", *headings]
    return [] if is_spaced and len(headings) != width else headings


def unique_names(headings: list[str], width: int) -> list[str]:
    names: list[str] = []
    for number in range(1, width + 1):
        name = shown(headings[number - 1], 200) if number <= len(headings) else ""
        if name in names:
            name = f"{name} ({number})"
        names.append(name or f"column {number}")
    return names


def named_header(grid: Grid, line: int) -> tuple[int | None, int]:
    """As `find_header`, for a line that the reader has chosen."""
    top = grid.top()
    if line == 0:
        return None, min(top)
    for index in top:
        if grid.lines[index] == line:
            return index, index + 1
    raise Refusal(f"line {line} is empty, or too far down.")


def table_in(grid: Grid, header_line: int | None) -> Table:
    top = grid.top()
    header, start = find_header(top) if header_line is None else named_header(grid, header_line)
    first_rows = [row for index, row in top.items() if index >= start]
    if not first_rows:
        raise Refusal("there are no rows of data. A line needs two columns of numbers, one number to a cell.")
    width = max(map(len, first_rows))
    if width > MOST_COLUMNS:
        raise Refusal(f"there are over {MOST_COLUMNS:,} columns. Keep those that you need.")

    rows = grid.rows[start:]
    above = [aligned_headings(grid.rows[index], first_rows, grid.separator) for index in top if index < start]
    headings = [] if header is None else aligned_headings(grid.rows[header], first_rows, grid.separator)
    step = len(rows) // SAMPLE_ROWS + 1
    spread = [*rows[:SAMPLE_ROWS], *rows[SAMPLE_ROWS::step]]
    sample = [row for row in spread if count_values(row)] or spread
    columns = []
    for place, name in enumerate(unique_names(headings, width)):
        cells = [cell_at(row, place) for row in sample]
        filled = [cell for cell in cells if kind_of(cell) is not Kind.MISSING]
        over = [shown(texts[place], 200) for texts in above if place < len(texts)]
        columns.append(Column(name, place, [name, *over], filled))

    index_above = start - 1 if header is None else header
    row_above = grid.rows[index_above] if index_above >= 0 and header_line != 0 else []
    line = 0 if header is None else grid.lines[header]
    return Table(columns, rows, grid.lines[start:], line, grid.separator, row_above)
