"""What the checker says. Its attributes are the fields of the JSON."""

from collections.abc import Iterable
from typing import Any

from checker.paragraphs import Part, part_of
from checker.reference import Convention
from checker.trouble import Trouble


class Verdict:
    def __init__(
        self,
        verdict: str,
        finding: str | None,
        paragraphs: Iterable[str],
        line: int | None = None,
        heading: str = "unknown",
    ) -> None:
        self.verdict, self.finding, self.line = verdict, finding, line
        self.arrived: bool | None = None
        self.message = ""
        self.parts: list[Part] = []  # the same paragraphs, for the page
        self.add(*paragraphs)
        self.parts[0] |= {"is_verdict": True, "in_summary": True}
        # The cause stays in view too, unless it is a table or leads into one.
        for cause in self.parts[1:2]:
            cause["in_summary"] = not cause.get("prose", ":").endswith(":")
        self.link = f"clinic/#{finding or heading}"
        self.printed = ""  # by the file itself, and by one call of its train
        self.charts: list[dict[str, Any]] = []
        self.cure: str | None = None  # the whole program, with the cure in it
        self.ignores: list[str] = []  # the arguments of train that make no difference
        self.needs_file: str | None = None  # a path, until the report cuts it down to a name
        self.not_written: list[str] = []  # the files that a plain run would have made or changed
        self.not_removed: list[str] = []

    def add(self, *paragraphs: str) -> "Verdict":
        self.message = "\n\n".join(filter(None, (self.message, *paragraphs)))
        self.parts += map(part_of, filter(None, paragraphs))
        return self

    def open_with(self, sentence: str) -> None:
        self.message = f"{sentence}\n\n{self.message}"
        self.parts.insert(0, part_of(sentence) | {"in_summary": True})


def no_answer(trouble: Trouble) -> Verdict:
    paragraphs = ["Unknown: your code gave no answer.", str(trouble), *trouble.given]
    verdict = Verdict("unknown", None, paragraphs, trouble.line, "no-answer")
    verdict.needs_file = trouble.file
    return verdict


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    if len(rest) > 5:
        rest, last = rest[:4], f"{len(rest) - 3} more"
    return f"{', '.join(rest)} and {last}" if rest else last


def quoted(names: Iterable[str]) -> str:
    return listed(f"`{name}`" for name in names)


def describe(convention: Convention) -> str:
    if convention.per_example:
        how = "steps after every row"
        how += ", dividing by n" if convention.divides else ""
    elif convention.divides:
        how = "takes the mean over the rows"
    else:
        how = "adds up the rows"
    two = "with" if convention.factor == 2 else "without"
    return f"{how}, {two} the factor 2"


def cell(number: float) -> str:
    text = f"{number + 0.0:.7g}"
    return text if len(text) <= 12 else f"{number:.4g}"
