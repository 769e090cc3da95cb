"""Whole programs. Those in programs/ are model-written and model-labelled, without sight of the checker."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

PROGRAMS = {
    f"{file.stem}: {name}": program
    for file in sorted(Path(__file__).with_name("programs").glob("*.toml"))
    for name, program in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
SCRIPT = """\
ads = [1, 2, 3, 5, 8]
sales = [4, 4.5, 8, 11, 18.5]
m, c = 0, 0
rate = 0.01
for epoch in range(3000):
    errors = [m * x + c - y for x, y in zip(ads, sales)]
    slope_m = 2 * sum(e * x for e, x in zip(errors, ads)) / len(ads)
    slope_c = 2 * sum(errors) / len(ads)
    m = m - rate * slope_m
    c = c - rate * slope_c
print(m, c)
"""
ADS, SALES = [1, 2, 3, 5, 8], [4, 4.5, 8, 11, 18.5]


def what_it_prints(code):
    return [float(word) for word in subprocess.check_output([sys.executable, "-c", code], text=True).split()]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_gets_its_label(judged, name):
    label, report = PROGRAMS[name], judged(PROGRAMS[name]["code"])
    if label["verdict"] == "mistake":
        is_a_twin = f"On your data, {label['finding']} takes the same steps" in report.message
        assert report.verdict == "mistake", report.message
        assert report.finding == label["finding"] or is_a_twin or label.get("may_be_misnamed"), report.message
    elif label["verdict"] == "deliberate":
        assert report.verdict != "mistake", report.message
    else:
        assert report.verdict == "correct", report.message
        if "arrived" in label:
            assert report.arrived == label["arrived"], report.message


@pytest.mark.parametrize(
    ("lesson", "arrived"),
    [("taxi_fare", True), ("delivery_time", True), ("pizza_price", True), ("pickup_fee", True)],
)
def test_the_lessons_own_programs_are_correct(judged, root, lesson, arrived):
    report = judged((root / f"snippets/{lesson}/learn.py").read_bytes())
    assert (report.verdict, report.arrived) == ("correct", arrived), report.message


def test_it_says_first_what_it_understood_and_draws_it(judged_in_terminal):
    report = judged_in_terminal(SCRIPT)
    assert report.message.startswith("The loop on line 5 fits `sales` from `ads`, with `m` and `c`.")
    assert (report.verdict, report.finding, report.arrived) == ("correct", "mean", True)
    loss, fit = report.charts
    assert loss["series"][0]["points"][0] == [0, pytest.approx(np.mean(np.square(SALES)))]
    data, _, best = (series["points"] for series in fit["series"])
    assert data == [list(row) for row in zip(ADS, SALES)]
    assert [y for _, y in best] == pytest.approx(np.polyval(np.polyfit(ADS, SALES, 1), [1, 8]))


@pytest.mark.parametrize(
    ("old", "new", "finding", "line"),
    [
        ("c = c - rate", "c = c + rate", "sign-flipped", 10),
        ("e * x for", "e for", "input-left-out", 7),
        ("m * x + c - y", "m * x - y", "bias-misplaced", 6),
        ("c = c - rate", "c = m - rate", "wrong-parameter", 10),
        ("rate = 0.01", "rate = 0.05", "rate-too-large", 4),
        ("11,", "float('nan'),", "missing-value", 2),
        ("11,", "None,", "missing-value", 2),
    ],
)
def test_the_cause_is_named_and_its_line_marked(judged, old, new, finding, line):
    report = judged(SCRIPT.replace(old, new))
    assert (report.verdict, report.finding, report.line) == ("mistake", finding, line), report.message
    assert finding != "missing-value" or "`sales` has no number in row 4" in report.message


@settings(max_examples=25)
@given(st.lists(st.integers(-300, 300), min_size=3, max_size=12, unique=True), st.floats(1.05, 50))
def test_the_limit_is_that_of_their_data_and_the_cure_really_runs(judged, xs, excess):
    inputs = np.column_stack([xs, np.ones(len(xs))])
    limit = 1 / max(np.linalg.eigvalsh(inputs.T @ inputs / len(xs)))
    ys = [3 * x + 7 + (n % 3) / 2 for n, x in enumerate(xs)]
    code = SCRIPT.replace(str(ADS), str(xs)).replace(str(SALES), str(ys)).replace("3000", "300")
    report = judged(code.replace("0.01", f"{limit * excess:.3g}"))
    assert report.finding == "rate-too-large", report.message
    assert float(re.search(r"under (\S+),", report.message)[1]) == pytest.approx(limit, rel=0.01)
    loss = np.mean((inputs @ what_it_prints(report.cure) - ys) ** 2)
    assert f"to {loss:.4g}" in report.message and loss < np.mean(np.square(ys))


def test_a_run_that_has_not_arrived_is_told_how_far_it_has_to_go(judged):
    report = judged(SCRIPT.replace("3000", "50"))
    assert (report.verdict, report.finding, report.arrived, report.line) == (
        "correct",
        "not-arrived",
        False,
        5,
    )
    more, best = int(re.search(r"about (\d+) more", report.message)[1]), np.polyfit(ADS, SALES, 1)
    assert what_it_prints(report.cure) == pytest.approx(best, rel=0.03)
    assert what_it_prints(SCRIPT.replace("3000", str(50 + more // 3))) != pytest.approx(best, rel=0.03)


def test_a_cure_that_cannot_be_run_in_time_is_not_offered(judged):
    report = judged(SCRIPT.replace(str(ADS), "[1001, 1002, 1003, 1005, 1008]").replace("0.01", "9e-7"))
    assert (report.finding, report.cure) == ("not-arrived", None) and "Standardising" in report.message


@pytest.mark.parametrize("rows", ["[1, 2, 3, 5, 8]", "numpy.array([1, 2, 3, 5, 8])"])
def test_a_rerun_is_ended_by_its_work_while_the_clocks_stand_still(judged, checker, monkeypatch, rows):
    monkeypatch.setattr(checker.limits, "time", SimpleNamespace(monotonic=lambda: 0, process_time=lambda: 0))
    code = SCRIPT.replace(str(ADS), rows).replace("3000", "10**12").replace("0.01", "0.05")
    report = judged("import numpy\n" + code.replace("print(m, c)", "    if abs(m) > 1e9: break"))
    assert report.cure and "In the part of that run that there was time for" in report.message


def test_waiting_for_a_busy_processor_counts_for_little(checker, monkeypatch):
    clocks = SimpleNamespace(monotonic=lambda: 0, process_time=lambda: 0)
    monkeypatch.setattr(checker.limits, "time", clocks)
    meter = checker.limits.Meter(checker.limits.Limit(seconds=4), alarm=lambda seconds: None)
    clocks.monotonic, clocks.process_time = lambda: 12, lambda: 3
    meter.spend(1)
    assert meter.seconds == 3
    clocks.monotonic = lambda: 18
    with pytest.raises(checker.trouble.OutOfTime):
        meter.spend(1)


def test_the_best_logistic_line_is_scikit_learns(judged):
    chance = np.random.default_rng(0)
    x = chance.normal(size=(80, 2)).round(2)
    y = (x @ [1, -2] + chance.logistic(size=80) > 0.5).astype(int)
    report = judged(
        f"import numpy as np\nx, y = np.array({x.tolist()}), np.array({y.tolist()})\nw, b = np.zeros(2), 0\n"
        "for _ in range(9):\n    error = 1 / (1 + np.exp(-(x @ w + b))) - y\n"
        "    w, b = w - 0.1 * error @ x / 80, b - 0.1 * error.mean()"
    )
    model = LogisticRegression(C=np.inf, tol=1e-10).fit(x, y)
    best = [float(number) for number in re.findall(r"(?m)^(?:w\[\d\]|b) +\S+ +(\S+)$", report.message)]
    assert best == pytest.approx([*model.coef_[0], *model.intercept_], rel=1e-4)


@pytest.mark.parametrize(
    ("swaps", "method"),
    [
        ({"m, c = 0, 0": "m = c = u = v = 0",
          "m = m - rate * slope_m": "u = 0.8 * u - rate * slope_m; m += u",
          "c = c - rate * slope_c": "v = 0.8 * v - rate * slope_c; c += v"}, "momentum"),
        ({"* slope_m": "* (slope_m + 0.3 * m)"}, "a penalty"),
        ({"print": "    rate *= 0.9995\nprint"}, "a rate that changes"),
        ({"print": "    rate /= 1 + (epoch % 100 == 99)\nprint"}, "a rate that changes"),
        ({"c - rate": "c - 0.02"}, "a rate for each parameter"),
    ],
)  # fmt: skip
def test_a_method_used_on_purpose_is_named(judged, swaps, method):
    code = SCRIPT
    for old, new in swaps.items():
        code = code.replace(old, new)
    report = judged(code)
    assert report.verdict == "correct" and method in report.message, report.message


def test_a_late_departure_is_not_correct(judged):
    report = judged(SCRIPT.replace("print", "    c = min(c, 0.7)\nprint"))
    assert report.verdict == "unknown" and "does not follow the gradient" in report.message


def test_unknown_still_says_what_moved_and_whether_the_loss_fell(judged):
    report = judged(SCRIPT.replace("* slope_m", "* slope_m / (1 + abs(slope_m))"))
    assert report.verdict == "unknown" and re.search(r"(?m)^m +0 +2\.", report.message)
    assert "the loss fell" in report.message and len(report.charts) == 2


def test_a_notebooks_lines_plots_and_bars_are_skipped_and_it_says_so(judged):
    start = "%matplotlib inline\n!pip install tqdm\nimport matplotlib.pyplot as plt\nfrom tqdm import tqdm\n"
    code = start + "fig, (a, b) = plt.subplots(2)\n" + SCRIPT.replace("range(3000)", "tqdm(range(3000))")
    report = judged(code + "a.plot(ads)\nplt.show()")
    assert report.arrived and "matplotlib and tqdm was skipped" in report.message


@pytest.mark.parametrize("path", ["C:\\Users\\me\\ads.csv", "data/ads.csv", "/home/me/ads.csv"])
def test_the_page_asks_for_a_data_file_and_says_that_it_stood_in(checker, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    reading = f"import numpy\nads, sales = numpy.loadtxt({path!r}, delimiter=',').T\n"
    Path("mine.py").write_text(reading + SCRIPT.split("\n", 2)[2])
    assert checker.command.check("mine.py")["needs_file"] == "ads.csv"
    np.savetxt("ads.csv", np.transpose([ADS, SALES]), delimiter=",")
    report = checker.command.check("mine.py")
    assert report["arrived"]
    assert f"no `{path}`, so the `ads.csv` that you added was read in its place" in report["message"]


def test_sums_for_a_closed_form_are_no_mistake(judged):
    code = "xs, ys = [1, 2, 4, 5], [2, 3, 7, 9]\nsxy = sy = 0\n"
    code += "for x, y in zip(xs, ys):\n    sxy += x * y\n    sy += y"
    assert judged(code).verdict == "unknown"
