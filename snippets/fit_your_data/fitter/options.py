"""The command line. The page passes the reader's choices in the same way."""

import re
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path

from fitter import dates, numerals

USAGE = "python fit.py FILE [--x COLUMN] [--y COLUMN] [--json] [--help]"
LAST_LINE = 5_000_000  # No table within the size limit is longer.


@dataclass
class Options:
    file: Path
    x: str | None
    y: str | None
    at: str | None
    sheet: str | None
    header: int | None
    skip: set[int]
    keep: set[int]
    sideways: str | None
    decimal: str | None
    dates: str | None
    json: bool
    script: bool
    page: bool


def line_numbers(text: str) -> set[int]:
    """The numbers in a list such as 3,7-9."""
    lines: set[int] = set()
    for first, last in re.findall(r"(\d+)(?: ?[-–] ?(\d+))?", text):
        low, high = sorted([int(first), int(last or first)])
        lines.update(range(low, min(high, LAST_LINE) + 1))
    return lines


def options_in(arguments: list[str]) -> Options:
    parser = ArgumentParser("fit.py", USAGE, "Fit a line to two columns of a file.")
    add = parser.add_argument
    add("file", type=Path, help="a workbook, or a table saved as text")
    add("--x", help="the column to predict from, by name or number")
    add("--y", help="the column to predict")
    add("--at", metavar="X", help="predict y at this x")
    add("--sheet", help="the name of a workbook's sheet")
    add("--header", type=int, help="the line of headings, or 0 for none")
    add("--skip", type=line_numbers, action="extend", default=[], help="lines to leave out: 3,7-9")
    add("--keep", type=line_numbers, action="extend", default=[], help="lines to fit, however odd")
    add("--sideways", choices=["yes", "no"], help="numbers run along rows")
    add("--decimal", choices=numerals.MARKS, help="the decimal mark")
    add("--dates", choices=dates.ORDERS, help="the order within a date")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the numbers as JSON")
    add("--script", action="store_true", help="print a script to repeat it")
    add("--page", action="store_true", help="print what the web page shows")
    given = parser.parse_args(arguments)
    # Each question adds its own --skip or --keep, so they may be given many times.
    given.skip, given.keep = set(given.skip), set(given.keep)
    return Options(**vars(given))
