"""Each lesson's downloads, used as a reader would: alone, in an empty folder."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from slopewise.running.source import Source

ROOT = Path(__file__).parents[2]
each_lesson = pytest.mark.parametrize("lesson", sorted(page.stem for page in ROOT.glob("lessons/*.md")))


@each_lesson
def test_the_program_prints_its_record(site, values, tmp_path, lesson):
    (download,) = (file for file in (site / "downloads" / lesson).iterdir() if file.suffix != ".ipynb")
    folder = lesson.replace("-", "_")
    if download.suffix == ".zip":
        shutil.unpack_archive(download, tmp_path)
        program = tmp_path / folder / "learn.py"
    else:
        program = Path(shutil.copy(download, tmp_path))
    command, utf8 = [sys.executable, program], os.environ | {"PYTHONUTF8": "1"}
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8", env=utf8)
    assert printed == values(f"{folder}/learn.py").printed
    assert "# region" not in program.read_text(encoding="utf-8")


@each_lesson
def test_the_notebook_shows_all_that_the_page_does(site, run_notebook, lesson):
    text = (site / "downloads" / lesson / f"{lesson}.ipynb").read_text(encoding="utf-8")
    assert not re.search(r"# region|# endregion|exec=|\{\{ |!!! |\?\?\? |\{ \.|\\\\\(|\.md[)#]", text)
    page = BeautifulSoup((site / "lessons" / lesson / "index.html").read_bytes(), "html.parser")
    notebook = run_notebook(text)
    rest = notebook.printed + notebook.prose
    for output in page.select(".printed pre"):
        assert output.text.strip() in rest
        rest = rest.replace(output.text.strip(), "", 1)
    assert notebook.figures >= len(page.select("figure > .drawing"))
    assert "What to remember" in notebook.prose


def edited_cells(site, lesson, old, new):
    """The notebook, changed in the first visible cell that holds this text, and without its slow drawings."""
    notebook = json.loads((site / "downloads" / lesson / f"{lesson}.ipynb").read_bytes())
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    cell = next(cell for cell in cells if not cell["metadata"] and old in cell["source"])
    cell["source"] = cell["source"].replace(old, new)
    kept = [cell for cell in cells if not cell["source"].startswith("# @title Draw")]
    return json.dumps(notebook | {"cells": kept})


def test_two_euros_more_in_the_first_cell_raise_the_pickup_fee_everywhere(site, run_notebook):
    printed = run_notebook(edited_cells(site, "pickup-fee", "17.9])", "17.9]) + 2")).printed
    assert re.findall(r"b = (\d\.\d\d)\d{4}", printed) == ["5.04"] * 4


EDITS = {
    "automatic-gradients": ("0.015, 1000", "0.015, 300"),
    "handwritten-digits": ("0.3, 30", "0.3, 10"),
    "next-letter": ("[0.5, 0.5, 0.5, 0.5, 0.1]", "[0.5, 0.1]"),
    "yes-or-no": ("learning_rate = 2", "learning_rate = 0.01"),
    "batches-and-momentum": ("import towns", "import towns\ntowns = towns[:90]"),
    "data-from-a-file": ("return rows", "return rows[:90]"),
    "delivery-time": ("learning_rate = 0.02", "learning_rate = 0.001"),
    "feature-scaling": ("[220,", "[240,"),
    "learning-rate": ("import km, price", "import km, price\nprice[0] += 2"),
    "loss-landscape": ("import km, price", "import km, price\nprice[0] += 2"),
    "many-features": ("[4, 2, 3, 5]]", "[4, 2, 3, 5]] + 1"),
    "pickup-fee": ("[4.7,", "[6.7,"),
    "pizza-price": ("xs = [6,", "xs = [5,"),
    "taxi-fare": ("km = [2,", "km = [3,"),
    "the-learning-loop": ("dial = [160,", "dial = [150,"),
    "tiny-network": ("price = [6,", "price = [5,"),
    "trusting-the-line": ("[66,", "[76,"),
}


@pytest.mark.parametrize("lesson", EDITS)
def test_an_edited_notebook_ends_with_the_edited_program(site, values, run_notebook, tmp_path, lesson):
    old, new = EDITS[lesson]
    name = f"{lesson.replace('-', '_')}/learn.py"
    program = shutil.copytree(ROOT / "snippets", tmp_path / "snippets") / name
    program.write_text(program.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    expected = subprocess.check_output([sys.executable, "-X", "utf8", program], encoding="utf-8")
    assert expected != values(name).printed

    notebook = json.loads(edited_cells(site, lesson, old, new))
    last = f'start_cell("{name}", 1)\nprint("At the end:")\nimport learn'
    notebook["cells"].append(notebook["cells"][-1] | {"id": "last", "source": last})
    printed, at_the_end = run_notebook(json.dumps(notebook)).printed.split("At the end:\n")
    assert expected in printed
    assert at_the_end == expected


def test_a_snippet_declares_each_package_that_it_imports(runs):
    packages = {"matplotlib": "matplotlib", "numpy": "numpy", "sklearn": "scikit-learn"}
    for name, run in runs.run_all().items():
        imported = set(re.findall(r"(?m)^(?:from|import) (\w+)", run.text)) & set(packages)
        assert {packages[module] for module in imported} <= set(Source.parse(name, run.text).packages), name
