"""Reads a column's cells as numbers, all in one way. Where that way is not certain, it asks."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import cast

from fitter import dates, numerals
from fitter.cells import Cell, Percent, UnsavedFormula, as_text
from fitter.numerals import Numeral
from fitter.refusal import Answer, Refusal, shown

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
# Beyond this, the century of a year such as 65 was probably guessed wrongly.
LONGEST_WITH_SHORT_YEARS = 60 * 365 * DAY


class Unreadable(Exception):
    """Some of a column's cells cannot be read. They are given by their index."""

    def __init__(self, indices: list[int], cause: str, advice: str = "Correct it in your table.") -> None:
        self.indices, self.cause, self.advice = indices, cause, advice


@dataclass
class NumberAxis:
    heading: str
    values: list[float]
    mark: str | None = None  # The decimal mark, if the column's cells needed one.
    unit: str = ""
    holds_fractions: bool = False  # A workbook stores 25% as 0.25, where the text 25% is 25.

    @property
    def name(self) -> str:
        return f"{self.heading} ({self.unit})" if self.unit in numerals.TIME_UNITS else self.heading

    def read(self, text: str) -> float | None:
        """A value that the reader has typed."""
        numeral = numerals.parse(text)
        if not numeral or (numeral.is_ambiguous and not self.mark and "," in text):
            return None
        if self.unit == numerals.HOURS and numeral.unit in numerals.TIME_UNITS:
            return numeral.value(None)
        # A unit may be left off, except that a bare 25 could mean 25% or 2500%.
        if not same_unit(numeral.unit, self.unit) and (numeral.unit or self.holds_fractions):
            return None
        return numeral.value(self.mark) / (100 if self.holds_fractions else 1)


@dataclass
class DateAxis:
    heading: str
    values: list[float]
    first_day: datetime
    orders: list[str]  # Each one that the column allows.

    @property
    def name(self) -> str:
        has_year = self.first_day.year > 2 * dates.NO_YEAR
        day = self.first_day.date() if has_year else f"{self.first_day:%d %B}"
        time = f" {self.first_day:%H:%M}" if self.first_day.time() != datetime.min.time() else ""
        return f"days since {day}{time}"

    def read(self, text: str) -> float | None:
        """A date that the reader has typed, if the column leaves it only one meaning."""
        meanings = {date for order, date in dates.parse(text).items() if order in self.orders}
        if len(meanings) != 1:
            return None
        (date,) = meanings
        if date.year == dates.NO_YEAR:
            date = date.replace(year=self.first_day.year, day=1) + (date.day - 1) * DAY
        return (date - self.first_day) / DAY


Axis = NumberAxis | DateAxis


def same_unit(one: str, other: str) -> bool:
    """People leave out a currency's sign, but any other unit changes what a number means."""
    if one and other:
        return one == other
    return one == other or bool(numerals.MONEY.fullmatch(one + other))


def numeral_in(cell: Cell) -> Numeral | None:
    match cell:
        case str():
            return numerals.parse(cell)
        case float():
            return Numeral.certain(float(cell), "%" if isinstance(cell, Percent) else "")
        case timedelta():
            return Numeral.certain(cell / HOUR, numerals.HOURS)
        case _:
            return None


def refuse_unread(cells: list[Cell], read: Iterable[object], what: str) -> None:
    if unsaved := [index for index, cell in enumerate(cells) if isinstance(cell, UnsavedFormula)]:
        raise Unreadable(
            unsaved,
            "has a formula whose result was never saved",
            "Open the workbook in a spreadsheet, and save it.",
        )
    if unread := [index for index, reading in enumerate(read) if not reading]:
        raise Unreadable(unread, f'has "{shown(as_text(cells[unread[0]]))}", which cannot be read as {what}')


def common_unit(cells: list[Cell], parsed: list[Numeral]) -> str:
    units = Counter(numeral.unit for numeral in parsed)
    if len(units) > 1 and all(same_unit(unit, "") for unit in units):
        del units[""]
    usual = units.most_common(1)[0][0]
    unlike = {unit for unit in [*units, ""] if not same_unit(unit, usual)}
    if odd := [index for index, numeral in enumerate(parsed) if numeral.unit in unlike]:
        example = next(cell for cell, numeral in zip(cells, parsed) if numeral.unit == usual)
        mixed = f'"{shown(as_text(cells[odd[0]]))}" in a column of numbers like "{shown(as_text(example))}"'
        raise Unreadable(odd, f"has {mixed}", "Write the whole column in one unit.")
    return usual


def read_numbers(
    heading: str, cells: list[Cell], mark: str | None, settle: Callable[[int, Numeral], str]
) -> NumberAxis:
    """`settle` gives the decimal mark for a cell such as 1,234, where its own column does not show it."""
    types = set(map(type, cells))
    if types == {float}:
        return NumberAxis(heading, cast(list[float], cells))
    if types == {str} and (bare := numerals.parse_bare(cast(list[str], cells))):
        return NumberAxis(heading, *bare)

    readings = list(map(numeral_in, cells))
    refuse_unread(cells, readings, "a number")
    parsed = cast(list[Numeral], readings)
    unit = common_unit(cells, parsed)
    if not mark and len(marks := numerals.marks_shown_by(parsed)) == 1:
        (mark,) = marks
    for index, numeral in enumerate(parsed):
        if not mark and numeral.is_ambiguous:
            mark = settle(index, numeral)

    values = [numeral.value(mark) for numeral in parsed]
    holds_fractions = Percent in types
    if holds_fractions:
        values = [value / 100 if isinstance(cell, str) else value for cell, value in zip(cells, values)]
    return NumberAxis(heading, values, mark, unit, holds_fractions)


def orders_of(parsed: dict[str, dict[str, datetime]], place: str) -> list[str]:
    """The orders that the texts allow. They all give the same dates, or else the reader is asked."""
    orders = dates.possible_orders(parsed) if parsed else list(dates.ORDERS)
    if not orders:
        raise Refusal(f"{place}: no one order suits all the dates. Write them like 2026-01-31.")
    for ways in parsed.values():
        if len({ways[order] for order in orders}) > 1:
            answers = [Answer(f"read {ways[o].day} {ways[o]:%B %Y}", {"dates": o}) for o in orders]
            raise Refusal(f"{place}: the order of the dates is ambiguous.", *answers)
    return orders


def read_dates(
    heading: str, cells: list[Cell], hours: list[float], order: str | None, place: str
) -> DateAxis:
    """`hours` are the times of day, where those have a column of their own. `place` names the first row."""
    parsed = {cell: dates.parse(cell) for cell in dict.fromkeys(cells) if isinstance(cell, str)}
    orders = [order] if order else orders_of({text: ways for text, ways in parsed.items() if ways}, place)
    readings = [parsed[cell].get(orders[0]) if isinstance(cell, str) else cell for cell in cells]
    refuse_unread(cells, (isinstance(reading, datetime) for reading in readings), "a date")
    days = [reading for reading in readings if isinstance(reading, datetime)]

    yearless = [index for index, day in enumerate(days) if day.year == dates.NO_YEAR]
    if len(yearless) == len(days):
        days = dates.with_years(days)
    elif yearless:
        raise Unreadable(yearless, "has a date with no year, among dates that have one")
    has_short_years = any(not re.search(r"\d{4}", text) for text in parsed)
    if has_short_years and max(days) - min(days) > LONGEST_WITH_SHORT_YEARS:
        raise Refusal(f"{place}: write the years with four digits.")

    if hours:
        days = [day + hour * HOUR for day, hour in zip(days, hours)]
    first_day = min(days)
    return DateAxis(heading, [(day - first_day) / DAY for day in days], first_day, orders)
