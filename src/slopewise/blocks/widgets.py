"""Controls whose values go to a snippet's function. The page draws what comes back."""

from html import escape
from typing import Any

from slopewise.blocks import nodes
from slopewise.blocks.editors import editor
from slopewise.blocks.html import button, listing
from slopewise.pages.page import Page
from slopewise.problems import missing

SURFACES = {
    "pad": "Arrow keys move the pen. Enter puts it down, or lifts it.",
    "points": "Tap to add a point, and drag to move one. Or use the arrow keys: Enter adds, picks up "
    "and drops a point, and Delete removes it.",
}
TYPES = (*SURFACES, "range", "number", "text", "textarea", "select")
TOOLS = (
    '<label>A tap <select class="tap"><option value="0">adds a dot</option>'
    '<option value="1">adds a square</option><option value="remove">removes</option></select></label>'
)


def surface(name: str, kind: str, label: str, still: str) -> str:
    """Until the first frame, the points' surface shows the still picture."""
    tools = TOOLS * (kind == "points") + button("Clear", "clear")
    return (
        f'<div class="surface" data-name="{name}" data-type="{kind}"><b>{label}</b>'
        f'<div class="square"><canvas width="600" height="600" tabindex="0" role="application" '
        f'aria-label="{label}. {SURFACES[kind]}"></canvas>{still}</div>'
        f'<div class="tools">{tools}</div><small>{SURFACES[kind]}</small>'
        '<span class="pointer" aria-live="polite"></span></div>'
    )


def field(name: str, kind: str, label: str, options: dict[str, Any]) -> str:
    if kind == "select":
        items = "".join(f"<option>{escape(option)}</option>" for option in options["options"])
        control = f'<select name="{name}" autocomplete="off">{items}</select>'
    elif kind == "textarea":
        text = escape(options.get("value", ""))
        control = f'<textarea name="{name}" rows="3" autocomplete="off">{text}</textarea>'
    else:
        given = ({"step": "any"} | options).items()
        limits = "".join(f' {key}="{escape(str(value))}"' for key, value in given if key != "label")
        control = f'<input name="{name}"{limits} autocomplete="off">' + "<span></span>" * (kind == "range")
    return f"<label>{label} {control}</label>"


def widget(page: Page, node: nodes.Widget, attributes: str, still: str) -> str:
    controls = ""
    for name, wanted in node.inputs.items():
        kind, label = wanted.get("type", ""), escape(wanted.get("label", name))
        if kind not in TYPES:
            raise missing("a widget", "type of input", kind, TYPES)
        if kind == "points":
            controls += surface(escape(name), kind, label, f'<div class="still">{still}</div>')
            still = ""
        elif kind in SURFACES:
            controls += surface(escape(name), kind, label, "")
        else:
            controls += field(escape(name), kind, label, wanted)
    examples = page.values.find(node.examples)[0] if node.examples else {}
    offered = "".join(button(escape(label), "example") for label in examples)
    body = f'<div class="tools">Examples: {offered}</div>' if offered else ""
    body += f'<div class="panels"><div class="inputs">{controls}</div><div class="shown">{still}</div></div>'
    if node.editable:
        body += listing(page.snippets.source(node.file).code(), node.file.rpartition("/")[2])
    return editor("widget", attributes, node.button, body, run=node.button)
