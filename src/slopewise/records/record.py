"""The text of a .out record: sections under titles, after a line that gives the format's version."""

import datetime
import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from slopewise import digest
from slopewise.running.result import Run
from slopewise.running.source import Source
from slopewise.running.values import Table

VERSION = 2
MARK = re.compile(r"--- Slopewise record, version (\d+) ---\n")
TITLE = re.compile(r"(?m)^--- (raises \w+|values|figure \d+|drawn by .+|regions|shown) ---\n")
DIGITS = 9
FINGERPRINT_DIGITS = 6
LONGEST_LIST = 30
WIDTH = 100
MOST_REMEMBERED = 2000


@lru_cache(maxsize=MOST_REMEMBERED)  # A table of pixels has few different numbers.
def settled(number: float, digits: int) -> str:
    """The number without the last digits, which vary between Pythons and processors."""
    # Rounding twice sends a tie such as 0.1234565 the same way, whatever its last bit.
    return f"{round(float(f'{number:.12g}'), digits + 2) + 0.0:.{digits}g}"


def spelled(value: Any, digits: int = DIGITS) -> str:
    if isinstance(value, float):
        return settled(value, digits)
    if isinstance(value, list):
        return f"[{', '.join(spelled(item, digits) for item in value)}]"
    if isinstance(value, dict | Table):
        return "{" + ", ".join(f"{key}: {spelled(item, digits)}" for key, item in value.items()) + "}"
    return str(value) if isinstance(value, datetime.date) else json.dumps(value, ensure_ascii=False)


def entry(name: str, value: Any) -> Iterator[str]:
    """One line where it fits, a line for each item where not, and a fingerprint for a long list."""
    cannot_fit = isinstance(value, list) and len(value) > WIDTH
    text = "" if cannot_fit else spelled(value)
    if not cannot_fit and (len(text) <= WIDTH or not isinstance(value, list | dict | Table)):
        yield f"{name} = {text}"
    elif isinstance(value, Table) and value.columns is None:
        yield from entry(name, list(map(list, value.items())))
    elif isinstance(value, dict | Table):
        for key, item in value.items():
            yield from entry(f"{name}[{key}]", item)
    elif len(value) > LONGEST_LIST:
        first, last = (spelled(item, FINGERPRINT_DIGITS)[:WIDTH] for item in (value[0], value[-1]))
        fingerprint = digest(spelled(value, FINGERPRINT_DIGITS))[:8]
        yield f"{name} = [{first}, ..., {last}] ({len(value)} items, fingerprint {fingerprint})"
    elif any(isinstance(item, list | dict | Table) for item in value):
        for index, item in enumerate(value):
            yield from entry(f"{name}[{index}]", item)
    else:
        yield f"{name} = {text}"


def entries(values: Mapping[str, Any]) -> str:
    return "".join(line + "\n" for name, value in values.items() for line in entry(name, value))


def outline(source: Source, run: Run, span: range) -> str:
    """Enough of a region to see that a marker has moved, and too little to mind a new comment."""
    lines = [line for line in map(str.strip, source.code(span).split("\n")) if line and line[0] != "#"]
    start = re.split(r" ?[=(:]", lines[0])[0] if lines else ""
    printed, figures = len(run.output(span).splitlines()), sum(figure.line in span for figure in run.figures)
    return (
        f"{len(lines)} lines from `{start}`" + f", {printed} printed" * bool(printed) + ", a figure" * figures
    )


@lru_cache(maxsize=MOST_REMEMBERED)  # so that a preview describes each run only once
def sections_of(run: Run) -> dict[str, str]:
    """Each section's text. What was printed comes first, under no title."""
    source = Source.parse("", run.text)
    sections = {"": run.output().removesuffix("\n") + "\n" if run.output() else ""}
    sections |= {f"raises {run.raised[1]}": ""} if run.raised else {}
    sections["values"] = entries(run.values)
    figures = {f"figure {number}": figure for number, figure in enumerate(run.figures, 1)}
    sections |= {title: entries(figure.data) for title, figure in figures.items()}
    sections[f"drawn by {run.drawn_by}"] = entries(
        {title: figure.fingerprint for title, figure in figures.items()}
    )
    sections["regions"] = entries({name: outline(source, run, span) for name, span in source.regions.items()})
    return {title: text for title, text in sections.items() if text or title.startswith("raises")}


def joined(sections: Mapping[str, str]) -> str:
    parts = (f"--- {title} ---\n" * bool(title) + text for title, text in sections.items())
    return "".join(parts).replace("\r", "\\r")


def written(sections: Mapping[str, str]) -> str:
    return f"--- Slopewise record, version {VERSION} ---\n{joined(sections)}"


def parsed(text: str) -> tuple[int, dict[str, str]]:
    """A record's version and sections. The first version had no mark."""
    mark = MARK.match(text)
    printed, *rest = TITLE.split(text[mark.end() :] if mark else text)
    sections = {"": printed}
    for title, body in zip(rest[::2], rest[1::2]):
        sections[title] = sections.get(title, "") + body  # a snippet can print such a title too
    return int(mark[1]) if mark else 1, sections
