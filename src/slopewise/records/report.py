"""What drift tells an author: each page's sentences, before and after, and then the records in brief."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby

from slopewise.records.differences import Comparison
from slopewise.records.mentions import Mentions, Sentence, Shown
from slopewise.records.text_files import TextComparison

LONGEST_UNFOLDED = 40
AS_A_CHOICE = {"True": "Yes", "False": "No"}
# The sections of a record behind each directive, by the start of their titles. "" is what was printed.
FIGURES, OUTPUT = ("figure", "drawn", "regions"), ("", "raises", "regions")
BEHIND = dict.fromkeys(("figure", "slider", "replay"), FIGURES) | {"code": ("regions",)}
BEHIND |= dict.fromkeys(("output", "cell", "live code"), OUTPUT)


def as_read(parts: Iterable[str]) -> str:
    return " ".join(
        re.sub(r"\[([^][]+)\]\([^)]*\)|\{ \.\w+ \}", lambda link: link[1] or "", "".join(parts)).split()
    )


def on_page(mentions: Mentions, stale: Mapping[str, Comparison]) -> Iterator[str]:
    def before(item: Shown) -> str:
        text = stale[item.snippet].before(item) if item.snippet in stale else item.text
        return "(not recorded)" if text is None else text

    def spelled(sentence: Sentence, text_of: Callable[[Shown], str]) -> str:
        texts = {part: text_of(part) for part in sentence.parts if isinstance(part, Shown)}
        if sentence.is_choice:
            texts = {part: AS_A_CHOICE.get(text, text) for part, text in texts.items()}
        return as_read(part if isinstance(part, str) else texts[part] for part in sentence.parts)

    for sentence in mentions.sentences:
        old, new = spelled(sentence, before), spelled(sentence, lambda item: item.text)
        if old != new:
            yield from (f"- {sentence.line:3}  {old}", f"+ {sentence.line:3}  {new}")
    changed = []
    for use in (use for use in mentions.uses if use.file in stale):
        sections = {title.partition(" ")[0] for title in stale[use.file].changed_sections}
        if (
            before(use.table) != use.table.text
            if use.table
            else sections.intersection(BEHIND.get(use.directive, ()))
        ):
            changed.append(f"{use.directive} (line {use.line})")
    if changed:
        yield f"  Look again at: {', '.join(dict.fromkeys(changed))}."


def changed_texts(mentions: Mentions, texts: Mapping[str, TextComparison]) -> Iterator[str]:
    for use in mentions.uses:
        if use.directive == "text" and use.file in texts and texts[use.file].differs():
            yield f"  Line {use.line} shows {use.file}, which has changed:"
            yield from (f"{line[0]} {use.line:3}  {line[1:]}" for line in texts[use.file].diff())


def report(
    pages: Iterable[Mentions],
    stale: Mapping[str, Comparison],
    texts: Mapping[str, TextComparison],
    full: bool,
) -> Iterator[str]:
    for mentions in pages:
        if lines := [*on_page(mentions, stale), *changed_texts(mentions, texts)]:
            yield from (f"@ {mentions.page.path}", *lines, "")
    diffs = [line for one in stale.values() for line in (f"@ {one}", *one.diff(), "")]
    if full or len(diffs) <= LONGEST_UNFOLDED:
        yield from diffs
        return
    yield "@ Records (add --full to see every line)"
    for folder, records in groupby(map(str, stale.values()), lambda text: text.rpartition("/")[0]):
        names = (text.rpartition("/")[2].removesuffix(" is stale") for text in records)
        yield f"  {folder}: {', '.join(names)}"
