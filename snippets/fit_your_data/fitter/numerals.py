"""Reads a number from text, however its country writes it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import isfinite

MARKS = ("point", "comma")
LONGEST = 60  # Longer text is no number, and would only slow the patterns down.

SYMBOLS = "$€£¥₹₩₽₺₪"
MONEY = re.compile(rf"[A-Z]{{0,2}}[{SYMBOLS}]|USD|EUR|GBP|CHF|kr\.?|zł|Kč|Rs\.?|Rp")
FOREIGN_LETTER = r"[^\W\d_a-zA-Z]"  # In a guessed encoding, £ can come out as Ł.
NUMBER = re.compile(
    rf"""'?(?P<open>\()?(?P<sign>[-−–+])?\s*
    (?P<before>{MONEY.pattern}|%|{FOREIGN_LETTER})?\s*(?P<inner>[-−–(])?
    (?P<digits>[\d.,]*\d[\d.,'’\s]*?)(?P<power>[eE][-+]?[0-9]+)?\s*
    (?P<after>(?:[^\W\d_]|[{SYMBOLS}%‰°℃])[\w/°.{SYMBOLS}]{{0,7}})?
    (?P<close>\)|-)?""",
    re.VERBOSE,
)
# The digits alone, under each decimal mark. The point's third form is India's: 12,34,567.
DIGITS = {
    "point": re.compile(r"-?(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?"),
    "comma": re.compile(r"-?(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?"),
}
TO_PYTHON = {
    "point": str.maketrans("", "", ",'’ \xa0\u202f\u2009"),
    "comma": str.maketrans(",", ".", ".'’ \xa0\u202f\u2009"),
}
OTHER_SCRIPTS = str.maketrans("．，－％٫٬", ".,-%.,")
ACCOUNTANTS_ZERO = re.compile(rf"({MONEY.pattern})\s*-|-\s*({MONEY.pattern})")
DECORATION = re.compile(r"(\[\w{1,3}\]|[*†]+|[.,][-–])$")  # A footnote's mark, or the 12,- of a round price.
PLURAL = re.compile(r"(?<=[a-z]{2})s$")  # So that "1 day" and "2 days" have one unit.
TIME = re.compile(r"(\d+):([0-5]\d(?:\.\d+)?)(?::([0-5]\d(?:\.\d+)?))?\s?([ap]m)?", re.IGNORECASE)
# A time in two parts may be hours and minutes, or minutes and seconds.
HOURS, TWO_PART_TIME = TIME_UNITS = "in hours", "1:30 is 1.5"


@dataclass
class Numeral:
    values: dict[str, float]  # One for each decimal mark that the text allows.
    unit: str = ""

    @classmethod
    def certain(cls, value: float, unit: str = "") -> "Numeral":
        return cls(dict.fromkeys(MARKS, value), unit)

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.values.values())) > 1

    def value(self, mark: str | None) -> float:
        """A numeral with one reading has it under any mark."""
        return self.values[mark] if mark in self.values else next(iter(self.values.values()))


def parse_time(first: str, second: str, third: str | None, half: str | None) -> Numeral:
    whole = int(first)
    if half:
        whole = whole % 12 + (12 if half.lower() == "pm" else 0)
    value = whole + float(second) / 60 + float(third or 0) / 3600
    return Numeral.certain(value, HOURS if third or half else TWO_PART_TIME)


@lru_cache(maxsize=100_000)
def parse(text: str) -> Numeral | None:
    if len(text) > LONGEST:
        return None
    text = DECORATION.sub("", text.translate(OTHER_SCRIPTS))
    if time := TIME.fullmatch(text):
        return parse_time(*time.groups())
    if zero := ACCOUNTANTS_ZERO.fullmatch(text):
        return Numeral.certain(0.0, zero[1] or zero[2])
    if not (match := NUMBER.fullmatch(text)):
        return None
    part = match.groupdict("")
    signs = part["open"] + part["sign"] + part["inner"] + part["close"]
    if ("(" in signs) != (")" in signs):
        return None
    sign = "-" if signs.strip("+") else ""
    values = {}
    for mark, spelling in DIGITS.items():
        if spelling.fullmatch(part["digits"]):
            digits = "".join(part["digits"].translate(TO_PYTHON[mark]).split())
            values[mark] = float(sign + digits + part["power"])
    if not values or not all(map(isfinite, values.values())):
        return None
    if part["before"] in ("$", "£", "¥") and "," in part["digits"] and "point" in values:
        values.pop("comma", None)  # $1,234 is never a little over a dollar.
    return Numeral(values, part["before"] + PLURAL.sub("", part["after"]))


def parse_bare(texts: list[str]) -> tuple[list[float], str | None] | None:
    """The quick way for a long column: bare digits that have only one reading. It gives their mark too."""
    joined = ";".join(texts)
    marks = [mark for mark in MARKS if all(map(DIGITS[mark].fullmatch, texts))]
    if not marks or (len(marks) > 1 and re.search("[.,]", joined)):
        return None
    try:
        numbers = list(map(float, joined.translate(TO_PYTHON[marks[0]]).split(";")))
    except ValueError:
        return None
    return numbers, marks[0] if len(marks) == 1 else None


def marks_shown_by(parsed: Iterable[Numeral]) -> set[str]:
    """A number with only one reading shows its decimal mark."""
    return {mark for numeral in parsed if len(numeral.values) == 1 for mark in numeral.values}
