"""Where the pages show something of a snippet, found without building them."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from slopewise import digest
from slopewise.blocks import nodes, tables
from slopewise.blocks.sections import sections_in
from slopewise.pages.page import Page
from slopewise.pages.premises import PREMISE, Premise, premises_in
from slopewise.pages.snippets import Snippets
from slopewise.pages.syntax import VALUE
from slopewise.problems import Problem
from slopewise.running.runner import Runner

SENTENCE = re.compile(r"\S.*?(?:[.!?]\**(?=\s+[A-Z*\[(])|(?=\n\s*(?:\n|[-|#] ))|\Z)", re.DOTALL)
TOO_SMALL_FOR_A_RECORD = re.compile(r"0\.0000|10⁻")
LONGEST_KEPT = 100  # Of a longer value, a record keeps the start and a fingerprint.


@dataclass(frozen=True)
class Shown:
    """A value or a table, as a page spells it."""

    snippet: str
    key: str
    text: str
    is_tiny: bool


@dataclass
class Sentence:
    line: int
    parts: list[str | Shown]  # its words, with what is shown between them
    is_choice: bool = False  # where True and False are spelled Yes and No


@dataclass
class Use:
    """A directive that shows something of a file."""

    line: int
    directive: str
    file: str
    table: Shown | None = None


@dataclass
class Mentions:
    """One page's."""

    page: Page
    sentences: list[Sentence] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    premises: list[Premise] = field(default_factory=list)

    def shown(self) -> Iterator[Shown]:
        yield from (part for sentence in self.sentences for part in sentence.parts if isinstance(part, Shown))
        yield from (use.table for use in self.uses if use.table)

    def text_files(self) -> Iterator[str]:
        return (use.file for use in self.uses if use.directive == "text")

    def value(self, reference: str) -> Shown:
        file, _, key = reference.partition(".")
        text = self.page.values.spell(reference)
        kept = text if len(text) < LONGEST_KEPT else f"{text[:40]}… ({digest(text)[:8]})"
        is_tiny = bool(TOO_SMALL_FOR_A_RECORD.search(text))
        return Shown(self.page.snippets.name(f"{file}.py"), key, kept, is_tiny)

    def add_sentence(self, line: int, sentence: str, is_choice: bool = False) -> None:
        parts: list[str | Shown] = []
        end = 0
        for match in re.finditer(VALUE, sentence):
            with contextlib.suppress(Problem):  # the build reports it
                if not match["escape"]:
                    parts += [sentence[end : match.start()], self.value(match["value"])]
                    end = match.end()
        if is_choice:  # Older records lack a reply's values, and that alone is no drift.
            parts = [replace(part, is_tiny=False) if isinstance(part, Shown) else part for part in parts]
        if parts:
            self.sentences.append(Sentence(line, [*parts, sentence[end:]], is_choice))

    def add_prose(self, first_line: int, lines: list[str]) -> None:
        text = "\n".join("" if PREMISE.fullmatch(line) else line for line in lines)
        for sentence in SENTENCE.finditer(text):
            self.add_sentence(first_line + text.count("\n", 0, sentence.start()), sentence[0])

    def add_question(self, question: nodes.Question) -> None:
        self.add_sentence(
            question.line, f"{question.text} The right answer: {question.answer}", is_choice=True
        )
        for choice, reply in question.replies.items():
            self.add_sentence(question.line, f"The reply to “{choice}”: {reply}", is_choice=True)

    def table(self, table: nodes.Table) -> Shown:
        text = str(tables.cells(self.page, table.file, table.name, table.columns)[0])
        key = f"{table.name}, as a table of {' '.join(spec or '-' for spec in table.columns.values())}"
        is_tiny = bool(TOO_SMALL_FOR_A_RECORD.search(text))
        return Shown(self.page.snippets.name(table.file), key, digest(text)[:8], is_tiny)

    def add_use(self, node: nodes.OfFile) -> None:
        file = self.page.snippets.name(node.file)
        directive = "live code" if isinstance(node, nodes.Code) and node.live else type(node).__name__.lower()
        self.uses.append(
            Use(node.line, directive, file, self.table(node) if isinstance(node, nodes.Table) else None)
        )
        texts = [value for value in vars(node).values() if isinstance(value, str)]
        if isinstance(node, nodes.Lines):
            texts += node.notes.values()
        if isinstance(node, nodes.Exercise):
            texts += self.page.snippets.read(file.removesuffix(".py") + ".toml").split("\n")
        for text in texts:
            self.add_sentence(node.line, text)


def mentions_in(runner: Runner, path: Path) -> Mentions:
    place = path.relative_to(runner.root).as_posix()
    page, lines = Page(place, Snippets(runner, place)), path.read_text(encoding="utf-8-sig").split("\n")
    found = Mentions(page)
    with page.at(1):
        for section in sections_in(page, lines):
            if section.piece.kind == "prose":
                found.add_prose(section.piece.line, section.piece.lines)
            for node in section.nodes:
                with page.at(node.line):
                    if isinstance(node, nodes.Question):
                        found.add_question(node)
                    elif isinstance(node, nodes.OfFile):
                        found.add_use(node)
        page.problems.clear()  # The build reports those. A premise that cannot be read must fail drift too.
        found.premises = premises_in(page, lines)
    return found
