"""Where the records on disk differ from what the snippets give now."""

import difflib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from slopewise.problems import Problem
from slopewise.records import record, version_1
from slopewise.records.mentions import Shown
from slopewise.running.result import Run
from slopewise.running.source import snippet_files


@dataclass
class Comparison:
    """A snippet's record and its run. Either can be missing."""

    snippet: str
    recorded: str | None
    run: Run | None
    shown: list[Shown]
    course_version: int  # of its newest record

    @property
    def name(self) -> str:
        return self.snippet.removesuffix(".py") + ".out"

    @cached_property
    def current(self) -> str | None:
        """What `update` writes."""
        if not (self.run and record.sections_of(self.run)):
            return None
        shown = record.entries(
            {item.key: item.text for item in sorted(self.shown, key=lambda item: item.key)}
        )
        return record.written(record.sections_of(self.run) | ({"shown": shown} if shown else {}))

    @cached_property
    def version(self) -> int:
        return self.course_version if self.recorded is None else record.parsed(self.recorded)[0]

    @cached_property
    def sides(self) -> tuple[dict[str, str], dict[str, str]]:
        """The sections that can be compared, as recorded and as they are now."""
        old = self.recorded or ""
        new = version_1.written(self.run, old) if self.run and self.version == 1 else self.current or ""
        before, after = record.parsed(old)[1], record.parsed(new)[1]
        drawn_by = {title for title in before | after if title.startswith("drawn by")}
        left_out = {"shown", *drawn_by} if len(drawn_by) > 1 else {"shown"}
        before, after = (
            {t: text for t, text in side.items() if t not in left_out} for side in (before, after)
        )
        return before, after

    @cached_property
    def changed_sections(self) -> set[str]:
        before, after = self.sides
        return {title for title in before | after if before.get(title) != after.get(title)}

    @cached_property
    def shown_before(self) -> dict[str, str]:
        lines = record.parsed(self.recorded or "")[1].get("shown", "").split("\n")
        return {
            key: json.loads(f'"{text}') for key, _, text in (line.partition(' = "') for line in lines) if text
        }

    def before(self, item: Shown) -> str | None:
        """What the page showed. None where that was not recorded, and may have been different."""
        if item.key in self.shown_before:
            return self.shown_before[item.key]
        name = item.key.replace(":", "[").replace(",", "[").partition("[")[0]
        old, new = (
            [
                line
                for line in side.get("values", "").split("\n")
                if line.startswith((f"{name} = ", f"{name}["))
            ]
            for side in self.sides
        )
        return item.text if old == new and not (item.is_tiny and self.version > 1) else None

    def differs(self) -> bool:
        return bool(self.changed_sections) or any(self.before(item) != item.text for item in self.shown)

    def may_be_data(self) -> bool:
        """A first-release record of printed text has no mark of any kind."""
        return bool(self.recorded) and self.version == 1 and len(self.sides[0]) == 1 and self.differs()

    def __str__(self) -> str:
        if self.recorded is None:
            return f"{self.name} is missing"
        return f"{self.name} is " + ("stale" if self.run else "orphaned: no snippet gives it")

    def diff(self) -> list[str]:
        texts = map(record.joined, self.sides) if self.version == 1 else (self.recorded, self.current)
        old, new = ((text or "").splitlines() for text in texts)
        return list(difflib.unified_diff(old, new, n=1, lineterm=""))[2:]


def records_on_disk(root: Path, runs: Mapping[str, Run]) -> Iterator[tuple[str, str]]:
    """Each snippet's name and record. Data can end in .out too, so any other file must look like a record."""
    read = {path for run in runs.values() for path in (*run.inputs, *run.written)}
    for name in snippet_files(root, "*.out"):
        snippet = name.removesuffix(".out") + ".py"
        text = (root / name).read_text(encoding="utf-8-sig", errors="replace")
        version, sections = record.parsed(text)
        if version > record.VERSION:
            raise Problem(f"{name} was written by a newer Slopewise. Upgrade this one.")
        if version > 1 or (str(root / name) not in read and (snippet in runs or len(sections) > 1)):
            yield snippet, text
        elif snippet in runs and record.sections_of(runs[snippet]):
            raise Problem(f"{name} is data, but {snippet} needs that name for its record. Rename one.")


def compared(root: Path, runs: Mapping[str, Run], shown: Iterable[Shown] = ()) -> dict[str, Comparison]:
    recorded, by_snippet = dict(records_on_disk(root, runs)), defaultdict(list)
    for item in set(shown):
        by_snippet[item.snippet].append(item)
    version = max((record.parsed(text)[0] for text in recorded.values()), default=record.VERSION)
    return {
        name: Comparison(name, recorded.get(name), runs.get(name), by_snippet[name], version)
        for name in sorted({*recorded, *runs})
    }
