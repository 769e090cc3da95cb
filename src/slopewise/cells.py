"""Has mkdocs-jupyter execute and render a page's cells, and fits its HTML to the site."""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from slopewise.cache import Cache
from slopewise.markup import in_lines, printed
from slopewise.notebook import Notebook
from slopewise.problems import Problem
from slopewise.sheet import Sheet

OPTIONS = ("execute", "kernel_name", "allow_errors")


def converted(notebook: str, options: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each cell's HTML, without the 600 KB of styles and scripts, and the text of its output."""
    from unittest.mock import patch

    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html
    from nbclient.exceptions import CellExecutionError

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cells.ipynb")
        path.write_text(notebook, encoding="utf-8")
        # The kernel talks through files where it can, and opens no port.
        private = {"KernelManager": {"transport": "ipc", "ip": f"{folder}/k"}} if os.name == "posix" else {}
        Path(folder, "jupyter_config.json").write_text(json.dumps(private), encoding="utf-8")
        try:
            with patch.dict(os.environ, JUPYTER_CONFIG_DIR=folder):
                html = nb2html(str(path), **options)
        except CellExecutionError as error:
            raise Problem(f"a cell failed in Jupyter, with {error.ename}: {error.evalue}") from None
    cells = []
    for cell in BeautifulSoup(html, "html.parser").select(".jp-Notebook > .jp-Cell"):
        code = cell.select(".jp-InputArea pre")[0]
        lines = in_lines(code.decode_contents().removesuffix("\n"), code.get_text())
        outputs = cell.select(".jp-OutputArea-output pre")
        fitted = f'<div class="highlight jp-InputArea"><pre><code>{lines}</code></pre></div>'
        if outputs:
            fitted += printed("".join(output.decode_contents() for output in outputs))
        cells.append(
            (f'<div class="jp-Cell jp-CodeCell">{fitted}</div>', "".join(o.get_text() for o in outputs))
        )
    return cells


def rendered(sheet: Sheet, jupyter: Mapping[str, Any], cache: Cache) -> list[str]:
    """The HTML of each cell. It must print what its region printed, which puts it under the drift check."""
    notebook, places = Notebook(sheet), []
    for file, region, _ in sheet.cells:
        notebook.add_run(file, region)
        places.append(len(notebook.cells))  # counting the set-up cell
    made_from = notebook.as_json(), {name: jupyter[name] for name in OPTIONS}
    if not (cells := cache.get(sheet.path, made_from)):
        cells = converted(*made_from)
        cache.put(sheet.path, cells, made_from)
    for place, (file, region, line) in zip(places, sheet.cells):
        expected = sheet.printed(file, region)
        if cells[place][1].strip() != expected.strip():
            raise Problem(
                f'region "{region}" of {sheet.name(file)} prints {expected!r:.200} in its file, but its cell '
                f"shows {cells[place][1]!r:.200}. Cells share their names, and echo a last expression.",
                line,
            )
    return [cells[place][0] for place in places]
