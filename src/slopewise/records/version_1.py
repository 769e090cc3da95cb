"""A run as the first release recorded it, so that those records are still checked until an update."""

import contextlib
import datetime
import re
from typing import Any

from slopewise.records.record import entries, joined, sections_of
from slopewise.running.result import Run
from slopewise.running.values import Table


def as_it_was(value: Any, was_recorded: bool) -> Any:
    """A Series was a list, if its items were plain. A DataFrame or a date was no value."""
    if isinstance(value, Table) and value.columns is None and was_recorded:
        return [item for (item,) in value.rows]
    if isinstance(value, Table | datetime.date):
        raise TypeError
    if isinstance(value, dict):
        return {key: as_it_was(item, was_recorded) for key, item in value.items()}
    return [as_it_was(item, was_recorded) for item in value] if isinstance(value, list) else value


def written(run: Run, recorded: str) -> str:
    values = {}
    for name, value in run.values.items():
        with contextlib.suppress(TypeError):
            values[name] = as_it_was(value, bool(re.search(rf"(?m)^{name}( = |\[)", recorded)))
    sections = {
        title: text for title, text in sections_of(run).items() if not title.startswith(("drawn", "regions"))
    }
    if values:
        return joined(sections | {"values": entries(values)})
    return joined({title: text for title, text in sections.items() if title != "values"})
