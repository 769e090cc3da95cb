"""Blocks that a reader edits and runs: their HTML, and the kit that the browser fetches for each."""

import json
from html import escape
from typing import Any

from slopewise.cache import digest
from slopewise.markup import listing, printout
from slopewise.sheet import Sheet


def attach_json(sheet: Sheet, value: object) -> str:
    """Named for its content, so that a cached page never meets another release's file."""
    text = json.dumps(value, separators=(",", ":"))
    return escape(sheet.attach(f"assets/kits/{digest(text)}.json", text.encode()))


def kit(sheet: Sheet, file: str, **extra: Any) -> str:
    """All that it takes to run the file in a browser."""
    packages = [name.replace("-", "_") for name in sorted(sheet.packages(file))]
    program = {"main": sheet.name(file).removeprefix("snippets/"), "files": sheet.files(file)}
    return attach_json(
        sheet, sheet.browser | program | {"packages": packages, "notebook": sheet.notebook} | extra
    )


def controls(verb: str) -> str:
    return (
        f'<div class="controls" data-search-exclude><button type="button" class="main run">{verb}</button>'
        '<button type="button" class="stop" aria-disabled="true">Stop</button>'
        '<button type="button" class="reset">Reset</button>'
        '<button type="button" class="undo" hidden>Undo</button>'
        "<small>Ctrl+Enter runs. Esc, then Tab, leaves.</small></div>"
        '<div class="notice"></div><div role="status"></div>'
    )


def program(sheet: Sheet, file: str) -> str:
    name, title = sheet.name(file).removeprefix("snippets/"), file.rpartition("/")[2]
    losses = sheet.run(file).values.get("losses")
    numbers = [loss for loss in losses if isinstance(loss, int | float)] if isinstance(losses, list) else []
    link = kit(sheet, file, losses=",".join(f"{loss:.5g}" for loss in numbers))
    return (
        f'<div class="live" role="group" aria-label="{escape(title)}, which you can edit and run" '
        f'data-component="program" data-live="{escape(name)}" data-kit="{link}">'
        f"{listing(sheet.source(file).code(), title)}{controls('Run')}"
        f'{printout(sheet.printed(file), role="log")}<div class="curve"></div></div>'
    )
