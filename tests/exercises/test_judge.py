"""The page's judge, run in CPython on the course's own exercises."""

import os
import sys
from fractions import Fraction
from pathlib import Path

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slopewise.blocks.exercises import label_of
from slopewise.runtime.results import agree, plain
from tests.support.loops import LOOP

SNIPPETS = Path(__file__).parents[2] / "snippets"
NAMES = [f"{path.parent.name}/{path.stem}" for path in sorted(SNIPPETS.glob("*/answer_*.toml"))]
FROM_MEMORY = "delivery_time/answer_train"
FILL_IN = "Not yet. Replace each ... with your answer."
Z_SCORES = (
    "import numpy as np\ndef standardise(xs):\n    return {}((np.array(xs) - np.mean(xs)) / np.std(xs))"
)


@pytest.mark.parametrize("name", NAMES)
def test_the_solution_passes_the_starter_fails_and_each_mistake_gets_its_message(exercise, verdict, name):
    task = exercise(name)
    assert verdict(name, task["solution"])["right"]
    assert not verdict(name, "")["right"]
    start = verdict(name, task["starter"])
    assert not start["right"] and not start["cause"]
    if (
        "..." in task["starter"] and name != "delivery_time/answer_puncture"
    ):  # whose blank is a line of its own
        assert start["message"] == FILL_IN
    for mistake in task["mistakes"]:
        assert verdict(name, mistake["code"])["message"] == f"Not yet. {mistake['message']}"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("taxi_fare/answer_jam", "km = km + [4]\nprice = price + [9]\nreason = 3"),
        ("taxi_fare/answer_jam", "km, price = [2, 4, 5, 10], [3, 9, 7.5, 15]\nreason = 3"),
        ("feature_scaling/answer_units", Z_SCORES.format("")),
        ("feature_scaling/answer_units", Z_SCORES.format("tuple")),
        ("tiny_network/answer_dead", "def is_dead(w, b):\n    return sum(bend(w * x + b) for x in xs) == 0"),
        (
            "pickup_fee/answer_rides",
            "fares, total = (7.54, 12.03, 21.02), 40.59\nfor fare in fares: print(fare)",
        ),
        ("taxi_fare/answer_jam", "km += [4]\nprice += [9]\nreason = ...\nreason = 3\nexit()"),
    ],
)
def test_a_right_answer_in_another_style_passes(verdict, name, code):
    assert verdict(name, code)["message"] == "Correct."


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [
        ("pickup_fee/answer_rides", "fares = ...\ntotal = 40.59", "Replace each ..."),
        ("pickup_fee/answer_rides", "total = 40.59", "Nothing is named fares."),
        ("taxi_fare/answer_start", "def step(w):\n    return w", "Keep the names"),
        ("feature_scaling/answer_range", "w = 0.11", "Nothing is named b."),
        ("delivery_time/answer_rate", "learning_rate = 0.0505", "learning_rate is 0.0505."),
        ("feature_scaling/answer_range", "w, b = 0.114, 80", "w is 0.114."),
        (
            "taxi_fare/answer_start",
            "def take_step(w):\n    return w - 0.1 * gradient(w)",
            "take_step(10) gave −63.1.",
        ),
        (
            "trusting_the_line/answer_worst",
            "def worst_day(rows):\n    print(rows[3])",
            "worst_day(typed) gave None, and a pair of numbers was wanted: does it print instead of return?",
        ),
        (
            "taxi_fare/answer_start",
            "def take_step(w):\n    print(w)\nprint(f'{take_step(10):.2f}')",
            "take_step(10) gave None, and a number was wanted: does it print",
        ),
        (
            "many_features/answer_column",
            "def gradient_for(column, errors):\n    return errors",
            "…], and a number was",
        ),
        ("many_features/answer_sex", "extra = '348'", "extra is the text '348', and a number was wanted."),
        (
            "taxi_fare/answer_start",
            "def take_step():\n    return 1",
            "take_step(10) could not be worked out.",
        ),
        (
            "taxi_fare/answer_start",
            "def take_step(w):\n    return w / 0",
            "take_step(10) stopped with ZeroDivisionError on line 2",
        ),
        ("taxi_fare/answer_jam", "km += [4]\nprice += [9]\n...\nreason = 10 ** 5000", "reason is inf."),
        ("learning_rate/answer_patience", "step = 1000", "The count ran to the very last guess."),
        (
            "pickup_fee/answer_rides",
            "fares = [w * x + b for x in (3, 6, 12)]\ntotal = sum(fares)",
            "without a loop.",
        ),
    ],
)
def test_a_wrong_answer_is_told_what_it_gave(verdict, name, code, said):
    result = verdict(name, code)
    assert said in result["message"] and not result["right"]


def test_a_real_error_wins_over_a_blank_that_did_not_cause_it(verdict):
    code = "def rate_limit(distances):\n    ...\n    return 2 / curvture\nrate_limit(km)"
    result = verdict("learning_rate/answer_limit", code)
    assert (result["cause"], result["line"], result["message"]) == ("NameError", 3, "")


def test_a_list_that_is_set_anew_reaches_the_lessons_functions(verdict):
    code = "km = km + [4]\nprice = price + [9]\nprint(round(train(0.01, 20)[-1], 2))"
    assert verdict("taxi_fare/answer_jam", code)["printed"] == "1.58\n"


def test_a_name_from_another_snippet_of_the_lesson_can_be_used(verdict):
    assert verdict("trusting_the_line/answer_worst", "print(fit_curve.__name__)")["printed"] == "fit_curve\n"


def test_a_judged_answer_shows_its_own_prints_and_one_call_of_its_loop(verdict):
    code = "print('loaded')\ndef train(xs, ys, learning_rate, steps):\n    print(steps)\n    return 0, 0"
    printed = verdict("data_from_a_file/answer_train", code)["printed"]
    assert printed == "loaded\nTrying train([2, 4, 1], [7, 13, 5], 0.013, 2):\n2\n"


def test_a_judged_question_is_not_answered_by_its_starter_or_by_other_data(exercise, verdict):
    name = "data_from_a_file/answer_train"
    own_data = LOOP.replace("    w = b = 0", "    xs, ys = [1, 2, 3], [3, 5, 8]\n    w = b = 0")
    script = LOOP.replace("train", "fit") + "print(fit([1, 2, 3], [3, 5, 8], 0.1, 2000))"
    for code, advice in (
        (exercise(name)["starter"], "Write your own code"),
        (own_data, "It ignores the `xs`"),
        (script, "Nothing is named train"),
    ):
        said = verdict(name, code)
        assert not said["right"] and said["message"].startswith(f"Not yet. {advice}"), said["message"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("range(steps)", "range(1000)", "It ignores the `steps`"),
        ("return w, b", "return w, b\nprint(train(km, minutes, 0.02, 9))\nprint(rom)", ""),
    ],
)
@pytest.mark.parametrize("use", ["", "\nprint(train(km, minutes, 0.02, 1000))"])
def test_a_right_loop_does_not_excuse_the_rest_of_a_judged_answer(exercise, verdict, old, new, said, use):
    result = verdict(FROM_MEMORY, exercise(FROM_MEMORY)["solution"].replace(old, new) + use)
    assert not result["right"] and said in result["message"]
    assert said or result["cause"] == "NameError"


def test_a_judged_answer_can_use_the_pages_names(exercise, verdict):
    result = verdict(FROM_MEMORY, exercise(FROM_MEMORY)["solution"] + "print(len(km))")
    assert (result["right"], result["printed"]) == (True, "10\n") and result["message"].startswith("Correct.")


def test_a_step_after_each_trip_is_not_what_the_question_asks_for(verdict):
    code = """def train(xs, ys, learning_rate, steps):
    w, b = 0.0, 0.0
    for step in range(steps):
        for x, y in zip(xs, ys):
            error = w * x + b - y
            w, b = w - learning_rate * error * x, b - learning_rate * error
    return w, b"""
    assert verdict(FROM_MEMORY, code)["message"].startswith("Not yet. That loop steps after each trip")


def test_changes_above_reach_an_answer_but_neither_earn_nor_cost_its_tick(exercise, verdict):
    name, lazy = "taxi_fare/answer_start", "def take_step(w):\n    return w"
    solution = exercise(name)["solution"]
    dearer = verdict(name, solution, {"learn.py#data": "km, price = [1], [100]"})
    assert dearer["right"] and dearer["printed"].startswith("first gradient: -180.0")
    broken = {"learn.py#gradient": "def gradient(w:"}
    assert verdict(name, solution, broken)["right"] and not verdict(name, lazy, broken)["right"]
    assert not verdict(name, lazy, {"learn.py#gradient": "def gradient(w):\n    return 0"})["right"]


def test_a_check_that_is_neither_a_name_nor_a_call_is_not_quoted():
    assert [label_of(check) for check in ("w", "loss(1)", "[loss(w) for w in ws]")] == [
        "w",
        "loss(1)",
        "The result",
    ]


def test_judging_leaves_no_trace(verdict):
    before = os.getcwd(), list(sys.path), sys.modules["__main__"]
    folder = verdict("taxi_fare/answer_jam", "import os\nprint(os.getcwd())")["printed"].strip()
    assert folder.endswith("taxi_fare") and not Path(folder).parent.exists()
    assert (os.getcwd(), sys.path, sys.modules["__main__"]) == before and "learn" not in sys.modules


@given(st.lists(st.integers(-1000, 1000), min_size=1), st.sampled_from([list, tuple, numpy.array]))
def test_the_kind_of_container_or_number_makes_no_difference(numbers, container):
    for kind in (float, Fraction, numpy.float32, numpy.int64):
        assert agree(plain(container([kind(number) for number in numbers])), plain(numbers), 0)
    assert not agree(plain(container([*numbers, 0])), plain(numbers), 0)


@given(st.integers(-99_999, 99_999))
def test_half_of_the_last_digit_takes_the_rounded_number_and_not_its_neighbours(thousandths):
    exact = thousandths / 1000
    assert agree(round(exact, 2), exact, 0.005)
    if abs(thousandths) % 10 != 5:
        assert not any(agree(round(exact, 2) + off, exact, 0.005) for off in (-0.01, 0.01))
