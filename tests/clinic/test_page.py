"""The clinic's page: the checker names each broken loop, and each behaves as the page says."""

import math
import re
import tomllib

import numpy as np
import pytest
from bs4 import BeautifulSoup
from pytest import approx
from sklearn.linear_model import LinearRegression

CORRECT = {"sum_for_mean": "sum", "another_convention": "half-mean"}
KM = list(range(1, 11))
MINUTES = [8, 9, 15, 15, 20, 20, 26, 27, 31, 35]
BEST = tuple(np.polyfit(KM, MINUTES, 1))


@pytest.fixture(scope="module")
def loops(values):
    return values("clinic/loops.py")


@pytest.fixture(scope="module")
def trained(loops):
    def train(case, steps, rate=0.01):
        names = {}
        exec(loops.right if case == "healthy" else loops.broken[case], names)
        return names["train"](KM, MINUTES, rate, steps)

    return train


@pytest.fixture(scope="module")
def tables(values, loops):
    """The steps, w, b and loss in each row of each table."""
    calls = values("clinic/calls.py")
    fixed = {f"{case}_fixed": text for case, text in calls.gives_fixed.items()}
    texts = loops.gives | calls.gives | fixed | {"healthy": loops.healthy}
    return {case: np.loadtxt(text.splitlines(), skiprows=1, ndmin=2) for case, text in texts.items()}


@pytest.fixture(scope="module")
def shown(tables):
    return lambda case: [(w, b) for _, w, b, _ in tables[case]]


def test_the_checker_names_each_loop(judged, loops):
    expected = {case: ("mistake", case.replace("_", "-")) for case in loops.broken}
    expected["integer_array"] = ("mistake", "whole-number-division")
    expected |= {case: ("correct", convention) for case, convention in CORRECT.items()}
    reports = {case: judged(code) for case, code in loops.broken.items()}
    assert {case: (report.verdict, report.finding) for case, report in reports.items()} == expected


def test_the_checker_passes_both_fixes(judged, loops):
    for report in map(judged, (loops.right, loops.right_arrays)):
        assert (report.verdict, report.finding) == ("correct", "mean")


def test_each_loss_is_that_of_the_line_beside_it(tables):
    for case, rows in tables.items():
        timed = slice(-1 if case.startswith("missing_value") else None)
        for _, w, b, loss in rows[rows[:, 3] < 10_000]:
            errors = (np.polyval([w, b], KM) - MINUTES)[timed]
            assert loss == approx(np.mean(errors**2), rel=1e-3, abs=0.01), case


def test_a_swap_that_finds_nothing_is_refused(load):
    with pytest.raises(ValueError, match="no 'steps' to swap"):
        load("clinic/trips.py").swapped("w = 0", {"steps": "epochs"})


def test_every_mistake_has_a_broken_loop_and_two_sentences(checker, loops):
    for mistake in checker.mistakes.MISTAKES:
        assert mistake.name.replace("-", "_") in loops.broken
        assert len(re.findall(r"\.(?: |$)", mistake.cause)) == 2, mistake.cause


def test_every_link_has_its_anchor(checker, root, site):
    page = BeautifulSoup((site / "clinic/index.html").read_text(encoding="utf-8"), "html.parser")
    code = "".join(file.read_text() for file in root.glob("snippets/clinic/checker/*.py"))
    fixed = ["correct", "per-example", "unknown", "no-answer", "nan", "missing-value"]
    fixed += ["rate-too-large", "rate-at-limit", "not-arrived", "log-of-zero", "exp-overflows"]
    assert all(f'"{name}"' in code for name in fixed)
    fixed += re.findall(r'Verdict\(\s*"[a-z]+",\s*"([a-z-]+)"', code)
    names = [each.name for each in checker.mistakes.MISTAKES + checker.reference.CONVENTIONS]
    assert set(fixed + names) <= {tag["id"] for tag in page.select("article [id]")}


def test_the_starter_goes_wrong_and_its_cure_arrives(judged, root):
    report = judged(tomllib.loads((root / "snippets/clinic/right.toml").read_text())["starter"])
    assert (report.finding, report.printed) == ("rate-too-large", "nan nan\n")
    assert judged(report.cure).arrived


def test_the_readme_shows_what_the_checker_says(judged, root):
    readme = (root / "README.md").read_text(encoding="utf-8")
    file, shown = readme.partition("$ python snippets/clinic/check.py ")[2].partition("```")[0].split("\n", 1)
    code = (root / file).read_text(encoding="utf-8")
    assert code == tomllib.loads((root / "snippets/clinic/right.toml").read_text())["starter"]
    report = judged(code)
    assert len(shown.split()) > 30
    for part in shown.split("[...]"):
        assert " ".join(part.split()) in " ".join(report.message.split())


def test_loops_that_forget_or_learn_the_wrong_thing(trained, shown):
    assert set(shown("reset_inside_loop")) == {shown("healthy")[0]}
    assert set(shown("actual_left_out")) == {(0, 0)}
    for case in ("nested_loops", "wrong_multiplier", "x_and_y_swapped", "stepped_by_loss"):
        assert not abs(shown(case)[-1][0]) < 1e6, case
    assert trained("nested_loops", 10_000, 0.001) == approx((0, np.mean(MINUTES)), abs=1e-6)
    assert trained("x_and_y_swapped", 50_000, 0.001) == approx(tuple(np.polyfit(MINUTES, KM, 1)), abs=1e-4)
    assert trained("returned_gradients", 10_000) == approx((0, 0), abs=1e-6)
    w, b = trained("wrong_parameter", 1000)
    assert b == approx(w, abs=0.1)


def test_the_healthy_loop_is_lesson_fives(trained):
    assert trained("healthy", 1000) == approx((2.977734, 4.210717), abs=1e-6)


@pytest.mark.parametrize("case", ["rate_too_large", "sum_for_mean", "sign_flipped", "error_sign_lost"])
def test_these_grow_until_they_overflow(shown, case):
    first, second, *_, last = (w for w, _ in shown(case))
    assert abs(first) < abs(second) < 1000
    assert (first * second < 0) == (case in ("rate_too_large", "sum_for_mean"))
    assert not math.isfinite(last)


def test_a_missing_value_spoils_the_first_step(shown):
    assert all(map(math.isnan, shown("missing_value")[0]))
    assert shown("missing_value_fixed")[0][1] == approx(0.02 * np.mean(MINUTES[:-1]), abs=1e-4)


@pytest.mark.parametrize("case", ["not_arrived", "not_converted_back"])
def test_only_the_fix_agrees_with_scikit_learn(shown, values, case):
    model = LinearRegression().fit(np.reshape(KM, (-1, 1)), MINUTES)
    line = approx((model.coef_[0], model.intercept_), abs=1e-4)
    trips = values("clinic/trips.py")
    assert (trips.best_w, trips.best_b) == line
    assert shown(case)[-1] != line
    assert shown(f"{case}_fixed")[-1] == line


def test_the_limit_is_where_the_steepest_direction_stops_shrinking(values):
    inputs = np.column_stack([KM, np.ones(len(KM))])
    curvatures = np.linalg.eigvalsh(2 * inputs.T @ inputs / len(KM))
    assert values("clinic/trips.py").rate_limit == approx(2 / max(curvatures))


@pytest.mark.parametrize("case", ["tally_not_reset", "rate_at_limit"])
def test_these_swing_without_settling_or_blowing_up(trained, values, case):
    limit = round(values("clinic/trips.py").rate_limit, 6)
    loop, rate = ("healthy", limit) if case == "rate_at_limit" else (case, 0.01)
    ws = [trained(loop, steps, rate)[0] for steps in range(5000, 5008)]
    assert 5 < max(ws) - min(ws) < 10


@pytest.mark.parametrize(
    "case", ["another_convention", "b_uses_new_w", "factor_on_one_side", "not_from_zeros"]
)
def test_these_reach_the_best_line_in_the_end(trained, case):
    assert trained(case, 10_000) == approx(BEST)


def test_where_the_other_loops_end(trained, shown):
    assert shown("shapes_broadcast")[-1] == approx((0, np.mean(MINUTES)), abs=1e-4)
    assert all(w == b != 0 for w, b in shown("input_left_out") + shown("input_in_both"))
    assert set(shown("whole_number_division") + shown("never_updated")) == {(0, 0)}
    assert shown("integer_array")[-1] == (3, 0)
    assert set(shown("returned_too_early")) == {shown("healthy")[0]}
    assert shown("returned_swapped") == [(b, w) for w, b in shown("healthy")]
    assert trained("bias_not_learned", 1000)[0] > BEST[0]
    assert trained("row_skipped", 20_000) == approx(tuple(np.polyfit(KM[1:], MINUTES[1:], 1)))
    assert np.polyval(trained("last_row_only", 1000), KM[-1]) == approx(MINUTES[-1])
    assert np.polyval(trained("averaged_too_early", 1000), np.mean(KM)) == approx(np.mean(MINUTES))
    assert trained("stale_predictions", 100)[0] == approx(100 * trained("healthy", 1)[0])
    assert trained("divided_wrongly", 1000) == approx(trained("healthy", 1000, 0.001))
    assert trained("bias_misplaced", 2000)[1] > trained("bias_misplaced", 1000)[1] + 10
    w, b = trained("gradients_swapped", 1000)
    assert w < -1000 < 1000 < b
