"""All that one run of a snippet gives the site."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Figure:
    line: int
    svg: str
    data: dict[str, Any]
    fingerprint: str  # of everything that is drawn
    frames: list[list[int]]  # of a film: which of the SVG's numbered parts each frame shows


@dataclass(eq=False)
class Run:
    """Text and figures carry the snippet's top-level line that made them, which places them in a region."""

    text: str = ""
    inputs: dict[str, str | None] = field(default_factory=dict)  # each path read, and its digest
    inputs_known: bool = True
    written: set[str] = field(default_factory=set)
    printed: list[tuple[int, str]] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    unshowable: dict[str, str] = field(default_factory=dict)  # each other name, and why it is no value
    figures: list[Figure] = field(default_factory=list)
    raised: tuple[int, str] | None = None  # the declared exception
    drawn_by: str = ""  # matplotlib's version
    failure: str | None = None

    def output(self, span: range | None = None) -> str:
        return "".join(text for line, text in self.printed if span is None or line in span)
