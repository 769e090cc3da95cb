"""A verdict's paragraphs. A terminal prints each as it is, and the page lays it out by its kind."""

from typing import Any

Part = dict[str, Any]


class Columns(str):
    """Lines whose spaces matter: a table, or the arguments of a call."""


class Changes(str):
    """Lines to remove and to add, each after a minus or a plus and a space."""


def part_of(paragraph: str) -> Part:
    if isinstance(paragraph, Columns):
        return {"columns": paragraph}
    if isinstance(paragraph, Changes):
        return {"changes": [{"is_added": line[0] == "+", "code": line[2:]} for line in paragraph.split("\n")]}
    return {"prose": paragraph}
