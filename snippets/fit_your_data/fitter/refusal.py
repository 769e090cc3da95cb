"""What stops a fit: a fault in the file, or a question about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby


@dataclass
class Answer:
    """One way to settle a question: what it does, and the options that do it."""

    label: str
    options: dict[str, str]


class Refusal(Exception):
    """One line that names the place and the cause. With answers, it is a question."""

    def __init__(self, message: str, *answers: Answer) -> None:
        super().__init__(message)
        self.answers = answers


def shown(text: str, limit: int = 60) -> str:
    """A file's text, made safe for one line of a terminal."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:limit])
    ending = "…" if len(text) > limit else ""
    return " ".join(printable.split()) + ending


def as_ranges(lines: Iterable[int]) -> str:
    """Line numbers as --skip takes them: 3,7-9."""
    ranges = []
    # Within a run of consecutive numbers, each is the same distance from its position.
    for _, run in groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0]):
        first, *rest = (line for _, line in run)
        ranges.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ",".join(ranges)


def leave_out(lines: list[int]) -> Answer:
    return Answer("leave it out" if len(lines) == 1 else "leave them out", {"skip": as_ranges(lines)})


def fit_anyway(lines: list[int]) -> Answer:
    return Answer("fit it" if len(lines) == 1 else "fit them", {"keep": as_ranges(lines)})


def and_the_others(lines: list[int]) -> str:
    """What a question about the first of these lines adds, to cover the rest."""
    if len(lines) == 1:
        return ""
    which = "line" if len(lines) == 2 else "lines"
    return f" The same goes for {which} {shown(as_ranges(lines[1:]), 40)}."
