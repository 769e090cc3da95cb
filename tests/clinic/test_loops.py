"""The loop checker, tried on the model-written loops in loops/, whose labels NumPy checks first."""

import functools
import json
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest


def read_loops(name):
    return tomllib.loads((Path(__file__).parent / "loops" / name).read_text(encoding="utf-8"))


CORRECT = read_loops("correct.toml")
ONE_MISTAKE = read_loops("one_mistake.toml")
WRONG = ONE_MISTAKE | read_loops("otherwise_wrong.toml")
LOOPS = CORRECT | WRONG

# Noisy, unsorted, with a repeated x and a negative y: tidier rows hide some of the mistakes.
XS = [3.0, 0.5, 4.5, 2.0, -1.5, 3.0, 1.25]
YS = [7.3, 2.9, 9.1, 6.2, -2.4, 8.6, 2.7]
RATE, STEPS = 0.007, 9

# A convention's name, what it multiplies the summed gradient by, and the rows that one nudge sees.
CONVENTIONS = [
    ("mean", 2 / len(XS), len(XS)),
    ("half-mean", 1 / len(XS), len(XS)),
    ("sum", 2, len(XS)),
    ("half-sum", 1, len(XS)),
    ("per-example", 2, 1),
    ("per-example", 1, 1),
]


def descend(factor, batch):
    table = np.column_stack([XS, np.ones(len(XS)), YS])
    line = np.zeros(2)
    for rows in np.split(table, len(table) // batch) * STEPS:
        inputs, actual = rows[:, :2], rows[:, 2]
        line -= RATE * factor * inputs.T @ (inputs @ line - actual)
    return line


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loops")
    for name, loop in LOOPS.items():
        (folder / f"{name}.py").write_text(loop["code"], encoding="utf-8")
    return {name: folder / f"{name}.py" for name in LOOPS}


@pytest.fixture(scope="module")
def check(root, files):
    """check(name) is the checker's JSON for that loop."""

    @functools.cache
    def report_on(name):
        command = [sys.executable, root / "snippets/clinic/check.py", files[name], "--json"]
        done = subprocess.run(command, input="", capture_output=True, encoding="utf-8")
        assert done.stdout, done.stderr
        report = json.loads(done.stdout)
        assert (done.returncode == 0) == (report["verdict"] == "correct")
        return report

    return report_on


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_follows_a_convention_only_if_its_label_says_so(name, files):
    line = runpy.run_path(str(files[name]))["train"](list(XS), list(YS), RATE, STEPS)
    followed = [
        convention
        for convention, factor, batch in CONVENTIONS
        if np.allclose(line, descend(factor, batch), rtol=1e-9, atol=0)
    ]
    assert followed == ([CORRECT[name]["finding"]] if name in CORRECT else [])


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_loop_is_never_called_correct(name, check):
    report = check(name)
    assert report["verdict"] in ("mistake", "unknown"), report["message"]


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_loop_is_told_its_convention(name, check):
    report = check(name)
    assert (report["verdict"], report["finding"]) == ("correct", CORRECT[name]["finding"]), report["message"]


@pytest.mark.parametrize("name", ONE_MISTAKE)
def test_a_single_mistake_is_named(name, check):
    report = check(name)
    expected = ("mistake", ONE_MISTAKE[name]["finding"])
    assert (report["verdict"], report["finding"]) == expected, report["message"]
