"""Says what kind of thing a cell is, before it is known how its column is to be read."""

import re
from datetime import datetime, timedelta
from enum import Enum
from functools import lru_cache

from fitter import dates, numerals
from fitter.cells import Cell, Row

MISSING = re.compile(r"|n/?a|nan|null|none|[-–—?.:=+]+|#[\w/]+[!?]?", re.IGNORECASE)
WIDEST_SAMPLE = 50  # The first cells of a row are enough to tell what the row is.


class Kind(Enum):
    MISSING = "missing"
    TEXT = "text"
    NUMBER = "number"
    TIME = "time"
    DATE = "date"


@lru_cache(maxsize=10_000)
def kind_of_text(text: str) -> Kind:
    if MISSING.fullmatch(text):
        return Kind.MISSING
    numeral = numerals.parse(text)
    if numeral and not numeral.unit:
        return Kind.NUMBER
    if dates.parse(text):  # Before numbers with units, since "12 Jan" would pass for one.
        return Kind.DATE
    if numeral:
        return Kind.TIME if numerals.TIME.fullmatch(text) else Kind.NUMBER
    return Kind.TEXT


def kind_of(cell: Cell) -> Kind:
    match cell:
        case str():
            return kind_of_text(cell.strip())
        case datetime():
            return Kind.DATE
        case timedelta():
            return Kind.TIME
        case _:
            return Kind.NUMBER


def is_value(cell: Cell) -> bool:
    return kind_of(cell) not in (Kind.MISSING, Kind.TEXT)


def is_text(cell: Cell) -> bool:
    return kind_of(cell) is Kind.TEXT


def count_values(row: Row) -> int:
    return sum(map(is_value, row[:WIDEST_SAMPLE]))


def may_be_value(cell: Cell) -> bool:
    """A cell with a digit in it is never passed over in silence, even if it cannot be read."""
    if not isinstance(cell, str) or cell[-1:].isdecimal():
        return True
    if is_text(cell):
        return any(map(str.isdecimal, cell))
    return is_value(cell)
