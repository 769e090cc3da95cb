"""Made-up pupils' work files, in the form that Playwright gives to a file input."""

import json
from typing import Any

DATE = "2026-09-30T14:00:00.000Z"


def version(text: str, kind: str = "code", date: str = DATE, **more: str) -> dict[str, str]:
    return {"kind": kind, "text": text, "date": date} | more


def tried(text: str, kind: str = "code") -> dict[str, Any]:
    """An entry with this text in its block, and no tick."""
    return {"version": 2, "current": version(text, kind), "history": []}


def solved(text: str, kind: str = "code") -> dict[str, Any]:
    """An entry whose text has passed."""
    return tried(text, kind) | {"history": [version(text, kind, passed=DATE)], "done": True}


def as_upload(text: str, file: str = "slopewise-work.json") -> dict[str, Any]:
    return {"name": file, "mimeType": "application/json", "buffer": text.encode()}


def work_file(
    name: str, entries: dict[str, Any], file: str = "slopewise-work.json", **changes: object
) -> dict[str, Any]:
    work = {"format": "slopewise-work", "version": 2, "name": name, "saved": "2026-10-01T09:00:00.000Z"}
    return as_upload(json.dumps(work | {"entries": entries} | changes), file)
