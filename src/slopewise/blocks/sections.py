"""Reads a page into sections. A block's section holds the nodes that its directives made."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from slopewise.blocks.groups import grouped
from slopewise.blocks.nodes import DIRECTIVES, Node, Printed
from slopewise.pages.page import Page
from slopewise.pages.premises import OUTDATED_BLOCK
from slopewise.pages.syntax import Piece, pieces

EXERCISE_BOX = re.compile(r"(!!!|\?\?\?\+?) +(exercise|answer|hint)\b")


@dataclass
class Section:
    piece: Piece
    exercise_box: int | None = None  # the line where the box that holds it begins
    is_outdated: bool = False  # its words rest on a premise that is false
    nodes: list[Node] = field(default_factory=list)
    groups: list[Node] = field(default_factory=list)

    @property
    def markdown(self) -> str | None:
        """What a block prints is Markdown, unless the block has directives too."""
        printed = [node.text for node in self.nodes if isinstance(node, Printed)]
        return "".join(printed) if len(printed) == len(self.nodes) else None


class Recorder:
    """Gives a block its directives, and notes each call. A page has one, since its blocks may share names."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.directives = {name: self.directive(kind) for name, kind in DIRECTIVES.items()}
        self.directives["print"] = self.print

    def directive(self, kind: Any) -> Callable[..., None]:
        def record(*arguments: object, **options: object) -> None:
            self.nodes.append(kind(*arguments, **options, line=sys._getframe(1).f_lineno))

        return record

    def print(self, *items: object, sep: str = " ", end: str = "\n", **_: object) -> None:
        text = sep.join(map(str, items)) + end
        if self.nodes and isinstance(last := self.nodes[-1], Printed):
            last.text += text
        else:
            self.nodes.append(Printed(text, line=sys._getframe(1).f_lineno))


def sections_in(page: Page, lines: list[str], first_line: int = 1) -> list[Section]:
    sections, recorder = [], Recorder()
    box, line_above = None, ""
    for piece in pieces(lines, first_line):
        for number, line in enumerate(piece.lines, piece.line):
            if line[:1].strip():
                box = number if EXERCISE_BOX.match(line) else None
        sections.append(section := Section(piece, box, line_above.strip() == OUTDATED_BLOCK))
        line_above = piece.lines[-1]
        if piece.kind == "block":
            section.nodes = recorder.nodes = []
            page.execute(piece, recorder.directives)
            with page.at(piece.line):
                section.groups = grouped(section.nodes)
    return sections
