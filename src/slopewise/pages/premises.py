"""What a passage takes for granted. While that is false, the page says so in the passage's place."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from slopewise.pages.page import Page
from slopewise.pages.syntax import FENCE, pieces
from slopewise.problems import Problem

PREMISE = re.compile(r"(?P<indent> *)<!-- *assumes?\b:? *(?P<expression>.*?) *(?P<end>-->)? *", re.IGNORECASE)
REFERENCE = re.compile(r"""(?<![\w."'])(?P<file>[^\W\d][\w/]*)\.(?P<name>[^\W\d]\w*)""")
BOX = re.compile(r" *(!!!|\?\?\?\+?) ")
ITEM = re.compile(r" *([-*+]|\d+\.) ")
# These take the place of a line, so that every other line keeps its number.
OMITTED, OUTDATED_BLOCK = "<!-- omitted -->", "<!-- the block below is out of date -->"
NOTICE = (
    '<span class="out-of-date">This {} is out of date, and is left out: '
    "the results have changed since it was written.</span>"
)
LONGEST_VALUE = 60


@dataclass
class Premise:
    line: int
    expression: str
    values: dict[str, Any]  # each that it names
    holds: bool

    def __str__(self) -> str:
        now = "; ".join(f"{name} is {brief(value)}" for name, value in self.values.items())
        return f"the passage assumes {self.expression}, but {now}."


def brief(value: object) -> str:
    text = f"{value:g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def evaluated(page: Page, line: int, expression: str) -> Premise:
    values: dict[str, Any] = {}

    def look_up(reference: re.Match[str]) -> str:
        if not page.snippets.exists(file := f"{reference['file']}.py"):
            return reference[0]
        values[reference[0]] = page.values.named(file, reference["name"])
        return f"_values[{reference[0]!r}]"

    try:
        code = compile(ast.parse(REFERENCE.sub(look_up, expression), mode="eval"), "<premise>", "eval")
        holds = eval(code, vars(math) | {"pow": pow, "_values": values})
    except (ArithmeticError, LookupError, ValueError):  # the results are no longer even of that shape
        holds = False
    except (SyntaxError, NameError, TypeError, AttributeError) as error:
        raise Problem(f'cannot work out the premise "{expression}": {error}.') from None
    if not values or not isinstance(holds, bool):
        raise Problem(f'the premise "{expression}" must test a value from a run, as in learn.loss < 0.01.')
    return Premise(line, expression, values, holds)


def premise_lines(lines: list[str], first_line: int) -> Iterator[tuple[int, re.Match[str]]]:
    """Not those in a fence, which are only examples."""
    for piece in pieces(lines, first_line):
        for line, text in enumerate(piece.lines if piece.kind == "prose" else (), piece.line):
            if found := PREMISE.fullmatch(text):
                yield line, found


def premises_in(page: Page, lines: list[str], first_line: int = 1) -> list[Premise]:
    premises = []
    for line, found in premise_lines(lines, first_line):
        with page.at(line):
            if not found["end"]:
                raise Problem("a premise is one line of its own, and ends with -->.")
            if not "".join(lines[line - first_line + 1 :][:1]).strip():
                raise Problem("a premise goes on the line just above its passage.")
            premises.append(evaluated(page, line, found["expression"]))
    return premises


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def passage_at(lines: list[str], start: int) -> range:
    """A box's contents, an item of a list, or else the rest of a paragraph, table or formula."""
    first, stop = lines[start], start + 1

    def belongs(line: str) -> bool:
        if BOX.match(first):
            return not line.strip() or indent_of(line) > indent_of(first)
        starts_another = ITEM.match(line) or PREMISE.fullmatch(line)
        is_beside = ITEM.match(first) and starts_another and indent_of(line) <= indent_of(first)
        return bool(line.strip()) and not is_beside and not FENCE.fullmatch(line)

    while stop < len(lines) and belongs(lines[stop]):
        stop += 1
    while not lines[stop - 1].strip():
        stop -= 1
    return range(start, stop)


def in_place_of(passage: list[str]) -> list[str]:
    first, margin, notice = passage[0], " " * indent_of(passage[0]), NOTICE.format("passage")
    if BOX.match(first):
        kept = [first, f"{margin}    {notice}"]
    else:
        item = ITEM.match(first)
        kept = [(item[0] if item else margin) + notice]
    return kept + [margin + OMITTED] * (len(passage) - len(kept))


def as_it_stands(page: Page, lines: list[str], first_line: int = 1) -> list[str]:
    """The page's lines, without its premises and without each passage whose premise is false."""
    false = [premise for premise in premises_in(page, lines, first_line) if not premise.holds]
    margins = {line - first_line: found["indent"] for line, found in premise_lines(lines, first_line)}
    standing = [margins[n] + OMITTED if n in margins else line for n, line in enumerate(lines)]
    # From the bottom, so that a passage which holds another has the last word.
    for premise in reversed(false):
        page.notices.insert(0, f"{page.path}:{premise.line}: {premise}")
        start = premise.line - first_line
        while start in margins:
            start += 1
        if FENCE.fullmatch(lines[start]):
            standing[start - 1] = margins[start - 1] + OUTDATED_BLOCK
        else:
            passage = passage_at(lines, start)
            standing[passage.start : passage.stop] = in_place_of(lines[passage.start : passage.stop])
    return standing


def without_omitted(prose: str) -> list[str]:
    return [line for line in prose.split("\n") if line.strip() not in (OMITTED, OUTDATED_BLOCK)]
