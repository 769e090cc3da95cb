"""Reads a column of dates, where their spelling is clear."""

import re
from collections.abc import Callable
from datetime import UTC, datetime

from refusal import Refusal, shown

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
MONTH = rf"(?P<m>{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
DAY, YEAR = r"(?P<d>\d\d?)(?:st|nd|rd|th)?", r"(?P<y>\d{4}|\d\d)"
WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
TIME = (
    r"(?:[,t ]+(?P<H>\d\d?):(?P<M>\d\d)(?::(?P<S>\d\d))?"
    r"\s?(?P<half>[ap]m)?)?"
)
SLASHED = re.compile(rf"(?P<d>\d\d?)[-/](?P<m>\d\d?)[-/]{YEAR}{TIME}")
CLEAR = [
    re.compile(WEEKDAY + spelling + TIME)
    for spelling in (
        r"(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)",
        r"(?P<y>\d{4})[-/](?P<m>\d\d)",
        r"(?P<m>\d\d?)/(?P<y>\d{4})",
        rf"(?P<d>\d\d?)\. ?(?P<m>\d\d?)\. ?{YEAR}",
        rf"{DAY}[-./ ]+{MONTH}[-/, ]+{YEAR}",
        rf"{MONTH}[- ]{DAY}[-, ]+{YEAR}",
        rf"{MONTH}[- ](?P<y>\d{{4}})",
    )
]


def moment(parts: dict[str, str | None]) -> datetime | None:
    year, month = int(parts["y"] or 0), parts["m"] or ""
    if len(parts["y"] or "") == 2:
        year += 2000 if year < 69 else 1900  # as Python's strptime does
    hour, minute, second = (int(parts[name] or 0) for name in "HMS")
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "pm")
    number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
    try:
        day = int(parts.get("d") or 1)
        return datetime(year, number, day, hour, minute, second)
    except ValueError:
        return None


def readings(cell: str) -> dict[str, datetime]:
    """What the cell is with the day first, and with the month."""
    if cell[4:5] == "-" == cell[7:8]:
        try:
            when = datetime.fromisoformat(cell)
            if when.tzinfo:
                when = when.astimezone(UTC).replace(tzinfo=None)
            return {"day-first": when, "month-first": when}
        except (ValueError, OverflowError):
            pass  # the spellings below may still read it
    text, first, second = cell.lower(), None, None
    if slashed := SLASHED.fullmatch(text):
        parts = slashed.groupdict()
        first = moment(parts)
        second = moment(parts | {"d": parts["m"], "m": parts["d"]})
    elif clear := next(filter(None, (s.fullmatch(text) for s in CLEAR)), None):
        first = second = moment(clear.groupdict())
    ways = {"day-first": first, "month-first": second}
    return {order: when for order, when in ways.items() if when}


def read_dates(
    cells: list[str], place: Callable[[int], str], order: str | None
) -> tuple[list[datetime | None], str | None]:
    """None for a cell that is no date, and the order that was used."""
    found = {cell: readings(cell) for cell in dict.fromkeys(cells)}
    proved = {next(iter(ways)) for ways in found.values() if len(ways) == 1}
    if len(proved) == 1:
        (order,) = proved
    for cell, ways in found.items():
        if not order and len(set(ways.values())) > 1:
            days = " or ".join(f"{w.day} {w:%B}" for w in ways.values())
            raise Refusal(
                f'{place(cells.index(cell))}: the date "{shown(cell)}" is '
                f"ambiguous: {days}. Say which with --dates.",
                "dates",
            )
    values = {
        cell: ways.get(order or "", next(iter(ways.values()), None))
        for cell, ways in found.items()
    }
    return [values[cell] for cell in cells], order
