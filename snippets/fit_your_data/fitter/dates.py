"""Reads a date from text, in each order of day, month and year that it allows."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

ORDERS = {"day-first": "dmy", "month-first": "mdy", "year-first": "ymd"}
LONGEST = 60
NO_YEAR = 404  # It has a 29 February, and is in no file.

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = rf"(?P<m>{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th)?"
YEAR = r"(?P<y>\d{4}|\d\d)"
WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
CLOCK = (
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r"\s?(?P<half>[ap]m)?(?: (?:utc|gmt)(?P<zone>[-+]\d\d?)?)?"
)
# The groups a, b and c are a day, a month and a year, in an order that the text does not say.
SPELLINGS = [
    re.compile(rf"{WEEKDAY}{spelling}(?:[,t\s]+{CLOCK})?")
    for spelling in (
        r"(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<c>\d{4}|\d\d)",
        r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)[.日]?",
        r"(?P<y>(?:19|20)\d\d)[-/]?(?P<m>\d\d)(?P<d>\d\d)?",
        r"(?P<m>\d\d?)[/.](?P<y>\d{4})",
        rf"{DAY}[-./ ]*{MONTH}[-/, ]*{YEAR}?",
        rf"{MONTH}[- ]{DAY}[-, ]+{YEAR}",
        rf"{MONTH}(?:-| (?=\d{{4}})| ?'){YEAR}",
        rf"{MONTH} {DAY}",
    )
]


def date_from(parts: dict[str, str]) -> datetime | None:
    """None if there is no such date."""
    year = int(parts.get("y") or NO_YEAR)
    if year < 100:
        year += 2000 if year < 69 else 1900  # As strptime does.
    month = MONTHS.index(parts["m"]) + 1 if parts["m"] in MONTHS else int(parts["m"])
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    try:
        local = datetime(year, month, int(parts.get("d") or 1), hour, int(parts["minute"] or 0))
        return local + timedelta(hours=-int(parts["zone"] or 0), seconds=float(parts["second"] or 0))
    except (ValueError, OverflowError):
        return None


def parse(text: str) -> dict[str, datetime]:
    """The date in each order that gives a real one. It is empty if the text is no date."""
    if len(text) > LONGEST:
        return {}
    if re.match(r"\d{4}-\d\d-", text):
        with suppress(ValueError, OverflowError):
            date = datetime.fromisoformat(text)
            if date.tzinfo:
                date = date.astimezone(UTC).replace(tzinfo=None)
            return dict.fromkeys(ORDERS, date)
    for spelling in SPELLINGS:
        if match := spelling.fullmatch(text.lower()):
            parts = match.groupdict("")
            unordered = [parts[group] for group in "abc" if group in parts]
            dates = {order: date_from(parts | dict(zip(keys, unordered))) for order, keys in ORDERS.items()}
            return {order: date for order, date in dates.items() if date}
    return {}


def look_like_numbers(heading: str, texts: list[str]) -> bool:
    """Whether these are dates such as 20260131, or 202601 and 01.2026 under a heading like Month."""
    names_dates = re.search(r"date|datum|month|monat|period", heading.lower())
    spelling = r"\d{8}|\d{6}|\d\d\.\d{4}" if names_dates else r"\d{8}"
    return bool(texts) and all(re.fullmatch(spelling, text) and parse(text) for text in texts)


def possible_orders(parsed: dict[str, dict[str, datetime]]) -> list[str]:
    """The orders that suit all of these texts, less any that nobody would have meant."""
    spans = {}
    for order in ORDERS:
        if all(order in ways for ways in parsed.values()):
            dates = [ways[order] for ways in parsed.values()]
            spans[order] = max(dates) - min(dates)
    if "day-first" in spans and all(re.match(r"\d\d?\.", text) for text in parsed):
        spans.pop("month-first", None)  # Nobody writes that with dots.
    # The year first is rare, so it must bring the dates closer together.
    if "year-first" in spans and min(spans, key=lambda order: spans[order]) != "year-first":
        del spans["year-first"]
    return list(spans)


def with_years(dates: list[datetime]) -> list[datetime]:
    """Dates without a year, each put in the year that brings it nearest to the one before."""
    has_leap_day = any((date.month, date.day) == (2, 29) for date in dates)
    year = NO_YEAR if has_leap_day else NO_YEAR - 2
    placed = []
    for before, date in zip([dates[0], *dates], dates):
        year += round((before.month - date.month) / 13)
        placed.append(date.replace(year=year, day=1) + timedelta(days=date.day - 1))
    return placed
