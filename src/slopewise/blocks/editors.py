"""The HTML of a block that a reader edits and runs."""

import json
from html import escape

from slopewise import digest
from slopewise.blocks.html import button, printout
from slopewise.pages.page import Page

STOP = button("Stop", "stop", 'aria-disabled="true"')
EDITING = button("Reset", "reset") + button("Undo", "undo", "hidden") + button("Share", "share")


def attach_json(page: Page, value: object) -> str:
    """Named for its content, so that a cached page never meets another release's file."""
    text = json.dumps(value, separators=(",", ":"))
    return escape(page.attach(f"assets/kits/{digest(text)}.json", text.encode()))


def bar(buttons: str) -> str:
    """The buttons, and under them whatever a press has to say."""
    to_output = button("", "to-output", "hidden")
    controls = f'<div class="controls">{buttons}</div><div role="status"></div>{to_output}'
    return f'<div class="bar" data-search-exclude>{controls}</div>'


def editor(
    component: str,
    attributes: str,
    label: str,
    code: str,
    printed: str = "",
    question: str = "",
    run: str = "Run",
) -> str:
    """`code` is a listing. A question between it and the output holds the output back."""
    classes, buttons = "live", button(escape(run), "main run") + STOP + EDITING
    if question:
        classes += " held"
    if component == "piece":
        classes += "" if printed else " silent"
        buttons += '<span class="invitation">Tap the code to edit it.</span>'
    buttons += "<small>Ctrl+Enter runs. Esc, Tab leaves.</small>"
    return (
        f'<div class="{classes}" role="group" aria-label="{escape(label)}" data-component="{component}" '
        f'{attributes}>{code}{question}{bar(buttons)}<div class="notice"></div>'
        f'{printout(printed, role="log")}<div class="curve"></div></div>'
    )
