"""Stands in for the terminal, and keeps a flood of printing away from the page."""

import io
from collections import deque
from collections.abc import Callable

FIRST_LINES, LAST_LINES, LONGEST_LINE, MOST_SHOWN = 1000, 100, 2000, 100_000
MOST_LINES, MOST_CHARACTERS = 200_000, 20_000_000


class Flood(BaseException):
    """Not an Exception, so that the reader's `except Exception` lets it by."""


class Screen(io.TextIOBase):
    """Shows the first lines as they come, and the last ones at the end."""

    encoding = "utf-8"

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.unfinished = ""
        self.last: deque[str] = deque(maxlen=LAST_LINES)
        self.lines = self.characters = self.shown = self.held = 0

    def write(self, text: str) -> int:
        self.characters += len(text)
        if self.lines > MOST_LINES or self.characters > MOST_CHARACTERS:
            raise Flood
        *finished, unfinished = (self.unfinished + text).split("\n")
        self.unfinished = unfinished[: LONGEST_LINE + 1]
        for line in finished:
            self.add(line, "\n")
        return len(text)

    def add(self, line: str, end: str) -> None:
        line = line[:LONGEST_LINE] + " …" * (len(line) > LONGEST_LINE) + end
        self.lines += 1
        if self.lines <= FIRST_LINES and self.shown < MOST_SHOWN:
            self.shown += len(line)
            self.show(line)
        else:
            self.held += 1
            self.last.append(line)

    def finish(self) -> None:
        if self.unfinished:
            self.add(self.unfinished, "")
        if left_out := self.held - len(self.last):
            self.show(f"… {left_out:,} lines left out …\n")
        self.show("".join(self.last))
