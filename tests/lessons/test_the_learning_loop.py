from statistics import median
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

GAPS = [169 - 160, 192 - 180, 238 - 220]


def edited(root, old, new):
    """The names that the whole program leaves, after a reader has changed it."""
    text, names = (root / "snippets/the_learning_loop/learn.py").read_text(encoding="utf-8"), {}
    assert text.count(old) == 1
    exec(text.replace(old, new), names)
    return SimpleNamespace(**names)


@pytest.fixture(scope="module")
def oven(load):
    return load("the_learning_loop/learn.py")


def test_the_pencil_step(values):
    hand = values("the_learning_loop/by_hand.py")
    assert hand.gaps == GAPS
    assert hand.errors == [6, 3, -3]
    assert (hand.total, hand.score) == (12, 4)
    down, stay, up = (row[2] for row in hand.tries)
    assert [down, stay, up] == approx([(4 + 1 + 5) / 3, 4, (8 + 5 + 1) / 3])


def test_it_learns_the_median_gap_which_minimises_the_average_miss(oven):
    assert oven.extra == median(GAPS)
    assert oven.heat == 200 + median(GAPS)
    assert oven.recipe not in oven.dial


def test_the_loss_falls_then_levels_off_above_zero(oven):
    assert oven.losses == approx([13, 11, 9, 7, 5, 11 / 3, 3, 3, 3])


@given(extra=st.floats(-100, 100), nudge=st.floats(0, 50))
def test_a_step_keeps_the_best_of_three_guesses(oven, extra, nudge):
    def average_miss(guess):
        return sum(abs(guess - gap) for gap in GAPS) / len(GAPS)

    best = min(map(average_miss, [extra - nudge, extra, extra + nudge]))
    assert average_miss(oven.improve(extra, nudge)) == approx(best)


def test_a_small_nudge_crawls_and_a_large_one_sticks_past_the_answer(oven, values, root):
    run = values("the_learning_loop/other_nudges.py")
    small, large = 0.1, run.new_nudge
    crawled, stuck = edited(root, "nudge = 2", f"nudge = {small}").extra, run.extra
    assert crawled == approx(small * oven.steps)
    assert crawled < oven.extra < stuck == large
    assert oven.loss(stuck) < min(oven.loss(stuck - large), oven.loss(stuck + large))
    assert min(map(oven.loss, [crawled, stuck])) > oven.losses[-1]


def test_every_error_of_the_first_exercise_is_negative(values):
    answer = values("the_learning_loop/answer_loss.py")
    assert answer.extra < min(GAPS)
    assert answer.score == (3 + 6 + 12) / 3


def test_keeping_the_signs_goes_the_wrong_way_at_every_step(oven, values, root):
    assert edited(root, "abs(error)", "error").extra == -oven.nudge * oven.steps
    assert values("the_learning_loop/answer_signs.py").extra == -oven.nudge * oven.steps


def test_halving_rescues_the_nudge_that_stuck(values):
    answer = values("the_learning_loop/answer_shrink.py")
    assert answer.first_nudge == values("the_learning_loop/other_nudges.py").new_nudge
    assert answer.extra == approx(median(GAPS), abs=0.05)


def test_the_suggested_nudge_reaches_the_same_loss_sooner(root):
    assert edited(root, "nudge = 2", "nudge = 4").losses == approx([13, 9, 5] + [3] * 6)


def test_the_answers_to_the_questions(values):
    assert values("the_learning_loop/by_hand.py").best_try == "Nudge down"
    assert values("the_learning_loop/pieces.py").kept == median(GAPS)
    assert values("the_learning_loop/other_nudges.py").reaches_zero is False


def test_the_suggested_hotter_oven_is_learned_within_the_steps(root):
    assert edited(root, "[169, 192, 238]", "[175, 196, 240]").extra == median([15, 16, 20])
