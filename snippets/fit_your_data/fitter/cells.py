"""What a cell can hold. A text file has only text, and a workbook's cells keep their types."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta


class Percent(float):
    """A workbook's number that its owner sees as a percentage: 0.25 for 25%."""


class UnsavedFormula:
    """A formula that no spreadsheet has worked out, so that the file holds no result."""


Cell = str | float | datetime | timedelta | UnsavedFormula
Row = Sequence[Cell]


def cell_at(row: Row, place: int) -> Cell:
    cell = row[place] if place < len(row) else ""
    return cell.strip() if isinstance(cell, str) else cell


def is_empty(row: Row) -> bool:
    return all(isinstance(cell, str) and not cell.strip() for cell in row)


def as_text(cell: Cell) -> str:
    """For showing a cell. No number is ever read back from this."""
    match cell:
        case Percent():
            return f"{100 * cell:.13g}%"
        case float():
            return f"{cell:.15g}"
        case datetime():
            return str(cell.date() if cell.time() == time() else cell)
        case UnsavedFormula():
            return "=…"
        case _:
            return str(cell)
