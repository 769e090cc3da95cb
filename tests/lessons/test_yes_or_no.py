from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, log_loss

BIRDS = pd.read_csv(Path(__file__).parents[2] / "snippets/many_features/penguins.csv").dropna()


@pytest.fixture(scope="module")
def lesson(load):
    return load("yes_or_no/learn.py")


def test_the_file_is_lesson_11s_complete_rows(lesson):
    assert len(BIRDS) == 333
    assert lesson.measured == approx(BIRDS[["body_mass_g", "bill_depth_mm"]].to_numpy())
    assert list(lesson.y) == list(BIRDS.sex == "male")


@pytest.mark.parametrize(
    ("weights", "bias", "loss", "right"),
    [([0.99682], 0.05345, 0.59556, 203), ([4.24206, 3.98301], 0.18793, 0.24675, 297)],
)
def test_the_fit_is_the_reference_and_scikit_learns(lesson, weights, bias, loss, right):
    x, y = lesson.x[:, : len(weights)], lesson.y
    w, b, losses = lesson.train(x, y)
    assert [*w, b, losses[-1]] == approx([*weights, bias, loss], abs=1e-5)
    assert np.sum((x @ w + b > 0) == y) == right
    model = LogisticRegression(C=np.inf, tol=1e-10).fit(x, y)
    assert [*w, b] == approx([*model.coef_[0], *model.intercept_], abs=1e-5)
    assert losses[-1] == approx(log_loss(y, model.predict_proba(x)))


def test_training_does_not_amplify_rounding(lesson):
    noise = np.random.default_rng(0).normal(0, 1e-13, lesson.x.shape)
    w, b, _ = lesson.train(lesson.x + noise, lesson.y)
    assert [*w, b] == approx([*lesson.w, lesson.b], abs=1e-11)


@given(line=st.floats(-8, 8), y=st.sampled_from([0, 1]))
def test_the_slope_of_log_loss_is_the_error(lesson, line, y):
    low, high = (lesson.log_loss(lesson.sigmoid(line + h), y) for h in (-1e-4, 1e-4))
    assert (high - low) / 2e-4 == approx(lesson.sigmoid(line) - y, abs=1e-6)


def test_the_accuracy_holds_on_held_out_birds(lesson):
    scores = []
    for seed in range(10):
        held, kept = np.split(np.random.default_rng(seed).permutation(333), [83])
        w, b, _ = lesson.train(lesson.x[kept], lesson.y[kept])
        scores.append(np.mean((lesson.x[held] @ w + b > 0) == lesson.y[held]))
    assert np.mean(scores) == approx(297 / 333, abs=0.03)


def test_mass_alone_fails_because_species_differ(load):
    assert load("yes_or_no/mistakes.py").heavy_tens == 60
    large = BIRDS.species == "Gentoo"
    light_female = BIRDS[large & (BIRDS.sex == "female")].body_mass_g.quantile(0.1)
    assert light_female > BIRDS[~large & (BIRDS.sex == "male")].body_mass_g.median()


def test_the_minutes_lost_are_least_at_the_lower_threshold(load, lesson):
    answer = load("yes_or_no/answer_cost.py")
    for threshold in [0.05, 0.2, 0.5, 0.8]:
        counts = confusion_matrix(lesson.y, answer.probabilities > threshold)
        assert answer.minutes_lost(threshold) == 10 * counts[0, 1] + 40 * counts[1, 0]
    assert min([0.05, 0.2, 0.5, 0.8], key=answer.minutes_lost) == 0.2


def test_a_penalty_stops_the_weight_where_scikit_learn_does(load):
    with np.errstate():
        breaks = load("yes_or_no/breaks.py")
    assert breaks.weight_after(1, 0) > 0
    assert breaks.weight_after(5000, 0) > breaks.weight_after(500, 0) + 2
    model = LogisticRegression(C=1 / (2 * 0.01 * 4), fit_intercept=False, tol=1e-10)
    best = model.fit(breaks.four_x[:, None], breaks.four_y).coef_[0, 0]
    assert breaks.cured == approx(best) == breaks.weight_after(5000, 0.01)


def test_a_line_of_40_is_certain_and_one_of_30_is_not(lesson):
    assert lesson.sigmoid(40) == 1
    assert lesson.log_loss(lesson.sigmoid(30), 0) == approx(30, abs=0.01)
