"""A form around a snippet that reads a reader's file. The snippet says what the form shows."""

from html import escape

from slopewise.blocks import imports
from slopewise.blocks.editors import STOP, attach_json, bar
from slopewise.blocks.html import button, printout
from slopewise.pages.page import Page


def attach_kit(page: Page, file: str) -> str:
    """All that it takes to run the file in a browser."""
    imports.require_whole_file(page, file)
    program = {"main": page.snippets.name(file).removeprefix("snippets/"), "files": page.snippets.files(file)}
    return attach_json(page, page.site.browser | program | {"packages": imports.packages_of(page, file)})


def form(page: Page, file: str, examples: dict[str, str]) -> str:
    texts = {label: page.snippets.read(page.snippets.name(path)) for label, path in examples.items()}
    offered = "".join(
        button(escape(label), "example", f'data-text="{escape(text)}"') for label, text in texts.items()
    )
    return (
        f'<div class="tool" data-component="tool" data-kit="{attach_kit(page, file)}" data-search-exclude>'
        "<noscript><p>This form needs JavaScript.</p></noscript>"
        '<label class="drop">Drop a file here, or choose one <input type="file">'
        '<span class="file-name"></span></label>'
        "<label>Or paste cells from a spreadsheet "
        '<textarea rows="4" spellcheck="false" autocomplete="off"></textarea></label>'
        f'<p class="examples">Or take an example: {offered}</p>'
        f"{bar(button('Fit', 'main run') + STOP)}"
        f'{printout("", role="log")}<div class="report"></div></div>'
    )
