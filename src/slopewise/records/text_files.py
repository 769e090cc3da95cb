"""Records of the files that pages show with `text`, which no run would notice."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from slopewise.problems import Problem
from slopewise.running.source import snippet_files

ENDING = ".shown"
MARK = "--- Slopewise record of a shown file, version 1 ---\n"


@dataclass
class TextComparison:
    """A file, and the copy that was kept when its page was last read. Either can be missing."""

    file: str
    recorded: str | None
    current: str | None

    @property
    def name(self) -> str:
        return self.file + ENDING

    def differs(self) -> bool:
        """A file that has never been recorded has nothing to differ from."""
        return None not in (self.recorded, self.current) and self.recorded != self.current

    def diff(self) -> list[str]:
        old, new = ((text or "").splitlines() for text in (self.recorded, self.current))
        return [line for line in list(difflib.unified_diff(old, new, n=0))[2:] if not line.startswith("@")]


def compared_texts(root: Path, shown: Iterable[str]) -> dict[str, TextComparison]:
    def text_of(name: str) -> str | None:
        return (root / name).read_text(encoding="utf-8-sig") if (root / name).is_file() else None

    current = {file: MARK + text for file in shown if (text := text_of(file)) is not None}
    kept = {name.removesuffix(ENDING): text_of(name) or "" for name in snippet_files(root, f"*{ENDING}")}
    recorded = {file: text for file, text in kept.items() if text.startswith(MARK)}
    for file in current.keys() & kept.keys() - recorded.keys():
        raise Problem(f"{file}{ENDING} is data, but {file} needs that name for its record. Rename one.")
    return {
        file: TextComparison(file, recorded.get(file), current.get(file))
        for file in sorted(current | recorded)
    }
