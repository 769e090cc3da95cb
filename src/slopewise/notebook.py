"""Snippets as notebook cells, which run top to bottom in an empty folder and print what the files print."""

import ast
import json
import textwrap
from collections import defaultdict
from typing import Any

from slopewise.cache import PACKAGE
from slopewise.sheet import Sheet
from slopewise.source import Source

FOLDED = {"jupyter": {"source_hidden": True}}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def imports_of(source: Source) -> list[str]:
    found = []
    for node in ast.walk(ast.parse("\n".join(source.lines))):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append(node.module or "")
    return list(dict.fromkeys(found))


def preamble(source: Source) -> set[int]:
    """The lines of the file's docstring, which a notebook would echo."""
    module = ast.parse("\n".join(source.lines))
    return set(range(1, (module.body[0].end_lineno or 0) + 1)) if ast.get_docstring(module) else set()


class Notebook:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.cells: list[dict[str, Any]] = []
        self.files: dict[str, str] = {}
        self.packages: set[str] = set()
        self.ran: dict[str, set[int]] = defaultdict(set)  # each file's lines that are in a cell by now

    def add_text(self, markdown: str) -> None:
        if not markdown.strip():
            return
        if self.cells and self.cells[-1]["cell_type"] == "markdown" and not markdown.startswith("#"):
            markdown = self.cells.pop()["source"] + "\n\n" + markdown
        self.cells.append({"cell_type": "markdown", "metadata": {}, "source": markdown.strip("\n")})

    def add_code(self, code: str, folded: bool = False) -> None:
        cell = {"cell_type": "code", "metadata": FOLDED if folded else {}, "source": code.strip("\n")}
        self.cells.append(cell | {"execution_count": None, "outputs": []})

    def start(self, file: str, save: bool) -> str:
        """The line that readies the kernel for a file, where it needs any."""
        source, files = self.sheet.source(file), self.sheet.files(file)
        name = source.name.removeprefix("snippets/")
        self.packages |= self.sheet.packages(file)
        self.files |= {other: text for other, text in files.items() if other != name or save}
        if len(files) == 1 and not save and "sys" not in imports_of(source):
            return ""
        folder = name.rpartition("/")[0]
        borrows = " ".join(module for module in imports_of(source) if f"{folder}/{module}.py" in files)
        options = (f", borrows={json.dumps(borrows)}" if borrows else "") + (", save=True" if save else "")
        note = "  # later cells use your changes" if save else ""
        return f"start_file({json.dumps(name)}{options}){note}\n"

    def add_lead_in(self, file: str, region: str) -> None:
        """A folded cell for any lines above the region that have not run."""
        source = self.sheet.source(file)
        ran = self.ran[source.name]
        opening = "" if ran else self.start(file, save=False)
        above = sorted(set(range(1, source.span(region).start)) - ran - preamble(source))
        if lead_in := opening + source.code(above):
            self.add_code(lead_in, folded=True)
        ran.update(range(1, source.span(region).start))

    def add_run(self, file: str, region: str | None = None, folded: bool = False, save: bool = False) -> None:
        """A cell for the file, or for a top-level region."""
        source = self.sheet.source(file)
        span, ran = source.span(region), self.ran[source.name]
        opening = "" if region else self.start(file, save)
        if region:
            self.add_lead_in(file, region)
        code, raised = source.code(span), self.sheet.run(file).raised
        if raised and raised[0] in span:
            code = f'try:\n{textwrap.indent(code, "    ")}except {raised[1]}:\n    print("{raised[1]}")'
        self.add_code(opening + code, folded)
        ran.update(range(1, span.stop))

    def has_run(self, file: str, region: str | None) -> bool:
        source = self.sheet.source(file)
        return self.ran[source.name].issuperset(source.visible(source.span(region)))

    def setup_cell(self) -> dict[str, Any]:
        helpers = (PACKAGE / "notebook_setup.py").read_text(encoding="utf-8").partition("\n\n")[2]
        files = "".join(f"    {name!r}: {text!r},\n" for name, text in sorted(self.files.items()))
        title = "# @title Set-up: run this cell first. You need not read it."
        self.add_code(f"{title}\n{helpers}\n\nset_up({sorted(self.packages)}, {{\n{files}}})")
        return self.cells.pop() | {"metadata": FOLDED | {"cellView": "form"}}

    def as_json(self) -> str:
        first = next((n for n, cell in enumerate(self.cells) if cell["cell_type"] == "code"), len(self.cells))
        cells = [*self.cells[:first], self.setup_cell(), *self.cells[first:]]
        document = {
            "cells": [cell | {"id": f"cell-{n}"} for n, cell in enumerate(cells)],
            "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        return json.dumps(document, indent=1, ensure_ascii=False) + "\n"
