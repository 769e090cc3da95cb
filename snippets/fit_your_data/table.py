"""Finds the table in a file's rows: its header, and its columns."""

import re
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

import dates
import numerals
from refusal import Refusal, shown
from rows import BLANK, SAMPLE, Row, is_value, lines_of, separator_of, split

MISSING = re.compile(r"|n/?a|nan|null|none|missing|[-–—?.]+|#[\w/]+[!?]?")
TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum|average|mean):?", re.I)
MOST_COLUMNS = 1000


def is_missing(cell: str) -> bool:
    return bool(MISSING.fullmatch(cell.lower()))


@dataclass
class Column:
    heading: str
    name: str
    cells: list[str] = field(default_factory=list)
    kind: str = "text"  # or "number", or "date"

    def find_kind(self) -> None:
        filled = list(filter(None, self.cells))
        spread = filled[:: len(filled) // SAMPLE + 1]
        sample = [cell for cell in spread if not is_missing(cell)]
        for kind, module in (("number", numerals), ("date", dates)):
            read = sum(bool(module.readings(cell)) for cell in sample)
            if read and 2 * read >= len(sample):
                self.kind = kind
                return


@dataclass
class Table:
    text: list[str]  # the file's lines
    separator: str
    has_header: bool
    columns: list[Column]
    lines: list[int] = field(default_factory=list)  # of each row
    set_aside: dict[int, str] = field(default_factory=dict)  # line: why


def is_header(cells: list[str]) -> bool:
    if cells == ["", *map(str, range(max(2, len(cells) - 1)))]:
        return True  # pandas, for columns with no names
    names = [cell for cell in cells if not is_missing(cell)]
    units = all(re.fullmatch(r"[(\[].*[)\]]", name) for name in names)
    words = not any(map(is_value, names))
    return len(cells) > 1 and words and not units


def top_of(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows that are data."""

    def is_title(n: int) -> bool:
        """Such as "Exported,2026-01-02,14", right above the header."""
        below = [cells for _, cells in rows[n + 1 : n + 3]]
        words = not is_value(rows[n][1][0])
        return (
            words
            and len(below) == 2
            and is_header(below[0])
            and len(below[0]) != len(rows[n][1])
        )

    full = (
        n
        for n, (_, cells) in enumerate(rows)
        if sum(map(is_value, cells)) > 1
        and not is_header(cells)
        and not is_title(n)
    )
    some = (n for n, row in enumerate(rows) if any(map(is_value, row[1])))
    first = next(chain(full, some), min(1, len(rows)))
    headers = [n for n in range(first) if is_header(rows[n][1])]
    if headers:
        return rows[headers[-1]], rows[headers[-1] + 1 :]
    while first and all(
        is_value(c) or is_missing(c) for c in rows[first - 1][1]
    ):
        first -= 1
    return None, rows[first:]


def headings_for(
    header: Row | None, body: list[Row], text: list[str], separator: str
) -> list[str]:
    widths = [len(cells) for _, cells in body]
    usual = max(set(widths), key=lambda width: (widths.count(width), width))
    if not header:
        return [""] * usual
    line, headings = header
    if separator == "," or len(headings) == usual:
        return headings
    if separator.strip(" "):
        # R gives its column of row numbers no heading at all.
        numbered = [cells[0] for _, cells in body[:2]] == ["1", "2"]
        return [""] * (numbered and len(headings) == usual - 1) + headings
    # Spaces may lie inside a heading too.
    spaced = re.split(r"\s\s+", text[line - 1].lstrip("# ").strip())
    for names in (headings, spaced, text[line - 1].lstrip("#").split()):
        if len(names) == usual:
            return names
    if len(headings) == usual - 1 and body[0][1][0] in ("0", "1"):
        return ["", *headings]
    return [""] * usual


def named(headings: list[str]) -> list[Column]:
    columns: dict[str, Column] = {}
    for number, heading in enumerate(headings, 1):
        name = shown(heading, 200) or f"column {number}"
        while name in columns:
            name += f" ({number})"
        columns[name] = Column(heading, name)
    return list(columns.values())


def read_table(path: Path) -> Table:
    text = lines_of(path)
    separator = separator_of(text)
    rows = split(text, separator)
    top = list(islice(rows, SAMPLE))
    if not any(cell.strip(BLANK) for _, cells in top for cell in cells):
        raise Refusal("the file is empty. It needs two columns of numbers.")
    header, body = top_of(top)
    if not body:
        raise Refusal("there are no rows of data. Add at least two.")
    headings = headings_for(header, body, text, separator)
    if len(headings) > MOST_COLUMNS:
        raise Refusal("there are over 1,000 columns. Keep those you need.")
    table = Table(text, separator, any(headings), named(headings))
    width, by_row = len(headings), []
    for line, cells in chain(body, rows):
        if len(cells) != width:
            if not fits(table, line, cells):
                continue
            cells = (cells + [""] * width)[:width]
        label = cells[0] or next(filter(None, cells), "")
        if label[:1].isalpha() and TOTAL.fullmatch(label):
            table.set_aside[line] = "it is a total"
            continue
        table.lines.append(line)
        by_row += cells
    for n, column in enumerate(table.columns):
        column.cells = by_row[n::width]
        column.find_kind()
    return table


def fits(table: Table, line: int, cells: list[str]) -> bool:
    """Whether a row of the wrong length can still be placed."""
    width = len(table.columns)
    if not table.separator.strip(" "):
        table.set_aside[line] = f"it has {len(cells)} cells, not {width}"
        return False
    if any(map(is_value, cells[width:])):
        raise Refusal(
            f"line {line} has {len(cells)} cells, and the table {width} "
            "columns. If a number holds a comma, put it in quotes, or "
            "separate the columns with semicolons."
        )
    return True
