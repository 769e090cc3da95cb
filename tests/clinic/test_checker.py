"""What the checker makes of awkward files, and what it says."""

import subprocess
import sys

import pytest

RIGHT = """\
def train(xs, ys, learning_rate, steps):
    w, b = 0.0, 0.0
    for step in range(steps):
        errors = [w * x + b - y for x, y in zip(xs, ys)]
        w -= learning_rate * 2 * sum(e * x for e, x in zip(errors, xs)) / len(xs)
        b -= learning_rate * 2 * sum(errors) / len(xs)
    return w, b
"""
SHUFFLED = """\
import random
import numpy as np
own = random.Random()
def train(xs, ys, learning_rate, steps):
    w, b, rows = 0.0, 0.0, list(zip(xs, ys))
    for step in range(steps):
        SHUFFLE
        for x, y in rows:
            error = w * x + b - y
            w, b = w - learning_rate * error * x, b - learning_rate * error
    return w, b
"""
NEEDS_ARRAYS = """\
def train(xs, ys, learning_rate, steps):
    w, b = 0, 0
    for step in range(steps):
        errors = w * xs + b - ys
        w -= learning_rate * 2 * (errors * xs).mean()
        b -= learning_rate * 2 * errors.mean()
    return w, b
"""


def body(*lines):
    return "def train(xs, ys, learning_rate, steps):\n" + "".join(f"    {line}\n" for line in lines)


def ending(*lines):
    return RIGHT.replace("return w, b", "\n    ".join(lines))


AWKWARD = {
    "demo": RIGHT + "print(train([1, 2], [3, 4], 0.01, 10))",
    "demo that fails": RIGHT + "print(train(km, minutes))",
    "demo that never ends": RIGHT + "while True: train([1], [2], 0.1, 1)",
    "main guard": RIGHT + "if __name__ == '__main__':\n    train(km, minutes)",
    "losses too": ending("return w, b, [1.0, 0.5]"),
    "input": "rate = float(input('Rate? '))\n" + RIGHT,
    "missing data": "rows = open('no such file.csv').read()\n" + RIGHT,
    "exit": RIGHT + "import sys\nsys.exit(0)\ndef train(): pass",
    "byte order mark": b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode(),
    "dataclass": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    "@dataclass\nclass Line:\n    w: Later\n    b: float\n" + ending("return Line(w, b).w, b"),
    "printing": "import os, sys\n"
    + ending(
        "print('€'); print(1, file=sys.__stdout__, flush=True)",
        "os.write(1, b'{'); os.write(2, b'}')",
        "return w, b",
    ),
    "emptied inputs": ending("xs.clear(); ys.clear()", "return w, b"),
    "arrays back": "import numpy as np\n" + ending("return np.array([[w]]), np.float32(b)"),
    "one column back": "import numpy as np\n" + ending("return np.array([[w], [b]])"),
    "needs arrays": NEEDS_ARRAYS,
    "counts at the bottom": RIGHT.replace("for step in range(steps)", "while True").replace(
        "    return", "        steps -= 1\n        if steps == 0: break\n    return"
    ),
}
BAD = {
    "syntax": (RIGHT.replace("range(steps):", "range(steps)"), "SyntaxError", 3),
    "not text": (b"name = '\xff'", "cannot read your code", 1),
    "empty": ("", "No loop here", None),
    "not a function": ("train = 3", "No loop here", None),
    "signature": ("\ndef train(xs, ys): pass", "train(xs, ys, learning_rate, steps)", 2),
    "no return": (ending("pass"), "returned nothing", None),
    "one number": (ending("return w"), "type float", None),
    "text": (ending("return '1', b"), "should be a number", None),
    "a list for w": (ending("return xs, b"), "holds 3 items", None),
    "exception": (body("w = 0", "return xs[99], w"), "IndexError", 3),
    "list for number": (body("for x in xs:", "    return 0.5 * xs - ys[0], missing"), "TypeError", 3),
    "missing package": ("import no_such_thing as ns\n" + body("return ns.fit()"), "no_such_thing", 3),
    "recursion": (body("return train(xs, ys, learning_rate, steps)"), "RecursionError", 2),
    "exit": (body("raise SystemExit(0)"), "SystemExit", 2),
    "input": (body("return input(), 0"), "input()", 2),
    "nan": (body("return float('nan'), float('inf')"), "nan or inf", None),
    "overflow": (body("return 10.0 ** 400, 0"), "overflowed", None),
    "hard exit": (body("import os", "os._exit(0)"), "ended Python itself", None),
}
ENDLESS = {
    "plain": body("while steps > 0: learning_rate += 1"),
    "empty": body("while True: pass"),
    "printing": body("while steps: print(xs)"),
    "swallowing": body("while True:", "    try:", "        while steps: xs = ys", "    except: pass"),
    "swallowing once": body("try:", "    while steps: xs = ys", "except: return 0, 0"),
    "asleep": body("import time", "time.sleep(100_000)"),
    "inside C": body("import itertools", "sum(itertools.count())"),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_a_right_loop_in_an_awkward_file_is_correct(judged_in_terminal, name):
    report = judged_in_terminal(AWKWARD[name])
    assert (report.verdict, report.finding) == ("correct", "mean"), report.message


@pytest.mark.parametrize("name", BAD)
def test_bad_input_is_explained(judged_in_terminal, name):
    code, words, line = BAD[name]
    report = judged_in_terminal(code)
    assert (report.verdict, report.finding) == ("unknown", None)
    assert words in report.message
    assert report.line == line


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_loop_is_stopped(judged_in_terminal, name):
    report = judged_in_terminal(ENDLESS[name])
    assert report.verdict == "unknown"
    assert "never ends" in report.message


def test_an_endless_loop_is_stopped_with_no_second_process(judged):
    tracer = sys.gettrace()
    report = judged(ENDLESS["plain"])
    assert ("never ends" in report.message, report.line) == (True, 2)
    assert sys.gettrace() is tracer


def test_a_slow_import_is_not_an_endless_loop(judged_in_terminal, tmp_path):
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(6)")
    code = f"import sys\nsys.path.append({str(tmp_path)!r})\n" + ending("import slow", "return w, b")
    assert judged_in_terminal(code).verdict == "correct"


def test_the_pages_own_interruption_passes_through(judged):
    with pytest.raises(BaseException, match="fetch NumPy"):
        judged("class Wanted(BaseException): pass\nraise Wanted('fetch NumPy')\n" + RIGHT)


def test_systems_without_fork_get_the_same_report(checker, saved, monkeypatch):
    monkeypatch.setattr(checker.backstop, "CAN_FORK", False)
    report = checker.backstop.supervise(checker.command.guarded_check, str(saved(AWKWARD["printing"])))
    assert report["finding"] == "mean"


@pytest.mark.parametrize(
    "shuffle",
    ["random.shuffle(rows)", "own.shuffle(rows)", "np.random.default_rng().shuffle(rows)", "rows.sort()"],
)
def test_a_loop_that_shuffles_is_correct(judged, shuffle):
    report = judged(SHUFFLED.replace("SHUFFLE", shuffle))
    assert (report.verdict, report.finding) == ("correct", "per-example"), report.message


@pytest.mark.parametrize("spoiled", ["rows = rows[:32]", "rows = rows * (step < 1000)"])
def test_shuffling_does_not_hide_a_fault(judged, spoiled):
    assert judged(SHUFFLED.replace("SHUFFLE", f"own.shuffle(rows); {spoiled}")).verdict == "unknown"


def test_a_mistake_is_named_in_a_loop_that_needs_arrays(judged):
    report = judged(NEEDS_ARRAYS.replace("(errors * xs).mean()", "errors.mean() * xs.mean()"))
    assert report.finding == "averaged-too-early"
    assert "The very same numbers come from shapes-broadcast" in report.message
    assert "needs NumPy arrays" in report.message


def test_the_evidence_is_the_first_step_that_differs_and_the_one_before(judged):
    message = judged(RIGHT.replace("w * x + b - y", "0 - y")).message
    w = 0.013 * 2 * (7 * 2 + 13 * 4 + 5 * 1) / 3
    b = 0.013 * 2 * (7 + 13 + 5) / 3
    next_w = w - 0.013 * 2 * sum((w * x + b - y) * x for x, y in [(2, 7), (4, 13), (1, 5)]) / 3
    rows = [line.split() for line in message.splitlines()]
    assert "at step 2:" in message
    assert "xs = [2, 4, 1]\nys = [7, 13, 5]\nlearning_rate = 0.013" in message
    assert ["1", "w", f"{w:.7g}", f"{w:.7g}"] in rows
    assert ["2", "w", f"{2 * w:.7g}", f"{next_w:.7g}"] in rows


def test_a_late_difference_is_found(judged):
    assert "at step 101:" in judged(RIGHT.replace("range(steps)", "range(min(steps, 100))")).message


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [([], 2, "Usage:"), (["--help"], 2, "Usage:"), (["lost.py"], 1, "Cannot read")],
)
def test_the_command_without_a_file(root, arguments, status, words):
    command = [sys.executable, root / "snippets/clinic/check.py", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")
    assert words in done.stdout


def test_a_plain_loop_is_checked_with_the_standard_library_alone(root, saved):
    no_packages = "-S"
    command = [sys.executable, no_packages, root / "snippets/clinic/check.py", saved(RIGHT)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_an_unknown_loop_is_told_when_it_is_very_close(judged):
    near, far = (judged(ending(f"return w * {share}, b")) for share in (1.001, 1.3))
    assert near.verdict == far.verdict == "unknown"
    assert "very close" in near.message and "very close" not in far.message
