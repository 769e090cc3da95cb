"""A snippet runs as `python` would run it, alone, and every way of going wrong is named."""

import os
import re

import pytest

from slopewise.records.record import sections_of
from slopewise.running.runner import failures
from tests.support.patience import STEP_SECONDS

FAULTS = {
    "raises": ("x = 1\n1 / 0", ":2: ZeroDivisionError"),
    "imports": ("import raises", ":1: ZeroDivisionError: division by zero (in snippets/sums/raises.py:2)"),
    "exits": ("import sys\nsys.exit(0)", ":2: exited early"),
    "vanishes": ("import os\nos._exit(0)", ": exited early, with status 0"),
    "floods": ("while True:\n    print('again' * 99)", ":2: printed more than 100,000"),
    "bypasses": ("import os\nos.write(1, b'hi')", ": wrote to the terminal"),
    "warns": ("import warnings\nwarnings.warn('careful')", ":2: warned UserWarning: careful"),
    "dubious": ("x = 1\nprint(x is 1)", ":2: warned SyntaxWarning"),
    "asks": ("input()", ":1: EOFError"),
    "unreadable": ("x = 1\nx = = 2", ":2: SyntaxError"),
    "latin": (b"\n\nprint('\xe9')", ": is not UTF-8"),
    "windows": (b"\xef\xbb\xbfx = 1\r\n\r\nx.y\r\n", ":3: AttributeError"),
    "survives": ("# raises: ValueError\nx = 1", ': declares "# raises: ValueError", but ran to its end'),
    "differs": ("# raises: ValueError\n{}[1]", ":2: KeyError: 1. It declares ValueError"),
    "unshown": ("import matplotlib.pyplot as plt\nplt.plot([1])", ": drew a figure and never showed it"),
}
PRINTS = {
    "guard": ("if __name__ == '__main__':\n    print('main')", "main\n"),
    "imports_guard": ("import guard\nprint('only this')", "only this\n"),
    "separator": ("print(1, 2, sep='-', end='!')", "1-2!"),
    "to_file": ("import io\nprint('hidden', file=io.StringIO())\nprint('seen')", "seen\n"),
    "streams": ("import sys\nsys.stdout.write('a')\nprint('€', file=sys.stderr)", "a€\n"),
    "declared": ("# raises: KeyError\nprint('first')\n{}['wording']\nprint('never')", "first\n"),
    "bad_syntax": ("# raises: SyntaxError\nx = = 1", ""),
    "bad_tabs": ("# raises: TabError\nif 1:\n\tx = 1\n        x = 2", ""),
}
VALUES = """\
from dataclasses import dataclass
from math import pi
import numpy as np
@dataclass
class Fit:
    w: float
fit, array, pair, _scratch = Fit(1.5), np.eye(2), (1, None), 4
"""


@pytest.fixture(scope="module")
def runner(run_snippets):
    files = {f"{name}.py": text for name, (text, _) in (FAULTS | PRINTS).items()}
    return run_snippets(files | {"values.py": VALUES})


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_with_its_place(runner, name):
    path = f"snippets/sums/{name}.py"
    assert runner[path].failure.startswith(path + FAULTS[name][1])


@pytest.mark.parametrize("name", PRINTS)
def test_printing(runner, name):
    run = runner[f"snippets/sums/{name}.py"]
    assert (run.failure, run.output()) == (None, PRINTS[name][1])


def test_only_the_type_of_a_declared_exception_is_recorded(runner):
    assert sections_of(runner["snippets/sums/declared.py"]) == {"": "first\n", "raises KeyError": ""}


def test_values_are_the_files_own_plain_data(runner):
    expected = {"fit": {"w": 1.5}, "array": [[1, 0], [0, 1]], "pair": [1, None]}
    assert runner["snippets/sums/values.py"].values == expected


def test_a_hang_is_placed_in_the_snippet_itself(run_snippets):
    files = {"learn.py": "\n\nimport relearn", "relearn.py": "import time; time.sleep(600)"}
    # On a busy machine, the limit can pass before the snippet has got as far as its hang.
    for seconds in (1, 10, STEP_SECONDS):
        failure = run_snippets(files, timeout=seconds)["snippets/sums/learn.py"].failure
        if ":3:" in failure:
            break
    assert failure.startswith(f"snippets/sums/learn.py:3: still running after {seconds} seconds")


def test_nothing_leaks_between_snippets_that_share_a_worker(run_snippets, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    meddle = """\
import math, os, shared
import matplotlib.pyplot as plt
print(shared.items, hasattr(math, "left"), os.getenv("LEFT"), "left" in dir(), plt.rcParams["font.size"])
shared.items.append(1)
math.left = os.environ["LEFT"] = left = "behind"
plt.rcParams["font.size"] = 30
"""
    runner = run_snippets({"a.py": meddle, "b.py": meddle, "shared.py": "items = []"})
    assert {runner[f"snippets/sums/{name}.py"].output() for name in "ab"} == {"[] False None False 10.0\n"}
    assert not list(runner.root.rglob("__pycache__"))


def test_a_packages_modules_are_not_snippets(run_snippets):
    runner = run_snippets({"a.py": "import tool.part", "tool/__init__.py": "", "tool/part.py": "x = 1"})
    assert runner.names == ["snippets/sums/a.py"]


def test_a_snippet_may_read_what_it_wrote_and_not_what_another_does(run_snippets):
    writer = "open('rows.csv', 'w').write('1')\nprint(open('rows.csv').read())"
    runner = run_snippets({"make.py": writer, "use.py": "open('rows.csv').read()", "rows.csv": "0"})
    (failure,) = failures(runner.root, runner.run_all())
    assert "use.py: reads snippets/sums/rows.csv, which snippets/sums/make.py writes" in failure


@pytest.mark.parametrize("layout", ["tight_layout()", "subplots_adjust(left=0.3)"])
def test_a_snippet_may_lay_out_its_own_figure(run_snippets, layout):
    code = f"import matplotlib.pyplot as plt\nplt.imshow([[1, 2]])\nplt.colorbar()\nplt.{layout}\nplt.show()"
    run = run_snippets({"a.py": code}, matplotlib={"figure.constrained_layout.use": True})[
        "snippets/sums/a.py"
    ]
    assert (run.failure, len(run.figures)) == (None, 1)


def test_labels_on_a_heatmap_keep_their_colour_and_others_follow_the_theme(run_snippets):
    code = """import matplotlib.pyplot as plt
plt.imshow([[0, 9]])
plt.text(0, 0, "dark cell", color="white")
plt.text(1, 0, "light cell")
plt.title("title", color="white")
plt.show()"""
    svg = run_snippets({"a.py": code})["snippets/sums/a.py"].figures[0].svg
    fills = {text: fill for fill, text in re.findall(r'fill: ([^;"]+)[^<]*>([a-z ]+)</text>', svg)}
    assert fills == {"dark cell": "#fffffe", "light cell": "#000001", "title": "var(--paper)"}
