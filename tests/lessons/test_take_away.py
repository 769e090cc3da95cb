"""Each lesson's downloads, used as a reader would: alone, in an empty folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from slopewise.source import Source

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


def test_a_snippet_declares_each_package_that_it_imports(runs):
    packages = {"matplotlib": "matplotlib", "numpy": "numpy", "sklearn": "scikit-learn"}
    for name, run in runs.items():
        imported = set(re.findall(r"(?m)^(?:from|import) (\w+)", run.text)) & set(packages)
        assert {packages[module] for module in imported} <= set(Source.parse(name, run.text).packages), name
