import json
import os
import runpy
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import r2_score

# A learner's usual case: any everyday rate gives nan.
AREAS = [2104, 1600, 2400, 1416, 3000, 1985]
PRICES = [399900, 329900, 369000, 232000, 539900, 299900]


def as_csv(xs, ys):
    return "x,y\n" + "".join(f"{x!r},{y!r}\n" for x, y in zip(xs, ys))


def exact_line(xs, ys):
    xs, ys = [Fraction(x) for x in xs], [Fraction(y) for y in ys]
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    w = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys)) / sum((x - mean_x) ** 2 for x in xs)
    return float(w), float(mean_y - w * mean_x)


def descend(xs, ys, rate, steps):
    x, y, w, b = np.array(xs, float), np.array(ys, float), 0.0, 0.0
    for _ in range(steps):
        errors = w * x + b - y
        w, b = w - rate * 2 * np.mean(errors * x), b - rate * 2 * np.mean(errors)
    return w, b, np.mean((w * x + b - y) ** 2)


@given(st.integers(0, 999), st.sampled_from([0, 2e3, 1.8e9, -1.8e12]), st.integers(-9, 9), st.integers(-9, 9))
def test_the_line_is_exact_at_any_scale(fit, seed, offset, x_power, y_power):
    chance = np.random.default_rng(seed)
    base = chance.normal(size=20)
    xs = (offset + base * 10.0 ** (abs(x_power) if offset else x_power)).tolist()
    ys = ((3 * base + 5 + chance.normal(size=20)) * 10.0**y_power).tolist()
    result = fit(as_csv(xs, ys), "--json")
    assert (result.w, result.b) == pytest.approx(exact_line(xs, ys), rel=1e-9, abs=0)
    assert "converted back, arrive at it" in fit(as_csv(xs, ys)).out


def test_the_scores_and_the_limit_agree_with_their_definitions(fit):
    result = fit(as_csv(AREAS, PRICES), "--json")
    predicted = np.polyval(np.polyfit(AREAS, PRICES, 1), AREAS)
    assert result.mse == pytest.approx(np.mean((predicted - PRICES) ** 2))
    assert result.r2 == pytest.approx(r2_score(PRICES, predicted))
    assert result.max_learning_rate == pytest.approx(2.1667e-7, rel=1e-4)
    start = descend(AREAS, PRICES, 0, 0)[2]
    assert descend(AREAS, PRICES, result.max_learning_rate * 0.999, 500)[2] < start
    assert descend(AREAS, PRICES, result.max_learning_rate * 1.001, 500)[2] > start


def test_plain_steps_are_reported_as_a_real_loop_takes_them_and_never_as_the_answer(fit):
    xs, ys = range(60, 71), range(130, 141)
    result, report = fit(as_csv(xs, ys), "--json"), fit(as_csv(xs, ys)).out
    assert (result.w, result.b, result.mse) == (1, 70, 0)
    (row,) = (line.split()[1:] for line in report.splitlines() if line.startswith("  plain"))
    assert list(map(float, row)) == pytest.approx(descend(xs, ys, 0.9 * result.max_learning_rate, 1000), 1e-3)
    assert report.startswith("y = 1 * x + 70\n") and "plain steps have not reached" in report
    assert "plain steps arrive at" in fit(as_csv([-1, 0, 2], [1, 2, 5])).out


def test_a_level_y_has_a_line_and_no_r2(fit):
    result = fit(as_csv([1, 2, 4], [0.1] * 3), "--json")
    assert (result.w, result.b, result.r2) == (0, 0.1, None)


def test_a_prediction_is_flagged_only_outside_the_data(fit):
    text = as_csv([1, 2, 4], [5, 7, 11])
    assert "predicts 9 for y.\n" in fit(text, "--at=3").out
    assert "predicts 23 for y. That is outside your data (1 to 4)" in fit(text, "--at=10").out
    assert "Cannot read" in fit(text, "--at=1,234").out
    assert "predicts 9 for" in fit("day,n\n2026-01-01,5\n2026-01-02,7", "--at=3 Jan 2026").out
    assert "Cannot read" in fit("day,n\n2026-01-01,5\n2026-01-02,7", "--at=03/01/2026").out
    assert "predicts 9 for" in fit("day,n\n12/31/2025,3\n01/02/2026,7", "--at=01/03/2026").out


def test_the_script_repeats_the_fit_and_keeps_names_as_text(fit, tmp_path, capsys):
    name = "a'''b\"\"\"{1/0}\\"
    text = as_csv(AREAS, PRICES).replace("x,y", '"' + name.replace('"', '""') + '",y')
    (tmp_path / "my_fit.py").write_text(fit(text, "--script").out, encoding="utf-8")
    names = runpy.run_path(str(tmp_path / "my_fit.py"))
    assert (names["w"], names["b"]) == pytest.approx(exact_line(AREAS, PRICES), rel=1e-9)
    assert name in capsys.readouterr().out


def test_it_runs_from_any_folder(root, tmp_path):
    (tmp_path / "mine.csv").write_text(as_csv([1, 2], [5, 7]))
    command = [sys.executable, root / "snippets/fit_your_data/fit.py"]
    assert json.loads(subprocess.check_output([*command, "mine.csv", "--json"], cwd=tmp_path))["w"] == 2
    refused = subprocess.run([*command, "other.csv"], cwd=tmp_path, capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1) and "other.csv" in refused.stderr


def test_a_closed_pipe_ends_it_quietly(root, tmp_path):
    (tmp_path / "mine.csv").write_text(as_csv([1, 2], [5, 7]))
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, root / "snippets/fit_your_data/fit.py", "mine.csv"]
    ended = subprocess.run(command, cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert ended.stderr == ""
