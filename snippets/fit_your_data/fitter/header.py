"""Finds where a table's headings end and its data begins."""

import re
from collections import Counter

from fitter.cells import Row, as_text, cell_at
from fitter.kinds import count_values, is_text, is_value, may_be_value

UNIT = re.compile(r"[(\[<].*|(?![xy]$)\D{0,3}|\w+/\w+", re.IGNORECASE)
YEAR = re.compile(r"(18|19|20)\d\d")
FEWEST_ROWS = 3  # Fewer rows of numbers than this, above the headings, are only a preamble.


def value_places(rows: list[Row]) -> list[int]:
    """The columns that mostly hold values."""
    counts = Counter(place for row in rows for place, cell in enumerate(row) if is_value(cell))
    most = max(counts.values(), default=0)
    return [place for place, count in counts.items() if 2 * count >= most]


def has_numbers_for_headings(row: Row, below: list[Row]) -> bool:
    """Years over numbers that are not years, or the 0, 1 that pandas writes over its floats."""
    places = [place for place, cell in enumerate(row) if is_value(cell)]
    headings = [as_text(row[place]) for place in places]
    under = [as_text(cell_at(other, place)) for other in below for place in places]
    if headings == [str(n) for n in range(len(places))]:
        has_floats = any(text.endswith(".0") or len(text) > 15 for text in under)
        return row[0] == "" or (has_floats and all("." in text for text in under))
    if len(set(headings)) < len(headings) or not all(map(YEAR.fullmatch, headings)):
        return False
    return 2 * sum(bool(YEAR.fullmatch(text)) for text in under) < len(under)


def find_header(top: dict[int, Row]) -> tuple[int | None, int]:
    """The index of the row of names, if there is one, and that of the first row below all headings."""
    places = value_places(list(top.values()))
    cells = {index: [cell_at(row, place) for place in places] for index, row in top.items()}
    words = {index: set(filter(is_text, cells[index])) for index in top}
    data = [index for index in top if not words[index] and sum(map(may_be_value, cells[index])) >= 2]
    if data and has_numbers_for_headings(top[data[0]], [top[index] for index in data[1:]]):
        return data[0], data[0] + 1

    headings = [
        index
        for index, row in top.items()
        if len(row) >= 2 and count_values(row) < 2 and 2 * len(words[index]) >= max(len(places), 1)
    ]
    above = [index for index in headings if not data or index < data[0]]
    if not above and len(data) > 2 * FEWEST_ROWS:
        above = [
            index for index in headings if index < data[FEWEST_ROWS - 1] and not count_values(top[index])
        ]
    if not above:
        rows_with_values = (
            index for index, row in top.items() if len(row) >= 2 and count_values(row) and not words[index]
        )
        return None, next(rows_with_values, max(top) + 1)

    # The fullest row has the names. Of equals it is the last, unless that one only gives units.
    most = max(len(words[index]) for index in above)
    *upper, last = [index for index in above if len(words[index]) == most]
    gives_units = last - 1 in upper and all(UNIT.fullmatch(as_text(cell)) for cell in top[last])
    return (last - 1 if gives_units else last), last + 1
