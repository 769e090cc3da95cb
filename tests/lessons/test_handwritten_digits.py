import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from sklearn.datasets import load_digits
from sklearn.metrics import log_loss


def arc(x, y, across, down, start, end):
    """Part of an ellipse. Degrees run clockwise from the right, as y is downwards."""
    angles = np.radians(np.linspace(start, end, 16))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


# Model-made strokes, not a person's: two ways to write each digit, in a box 6 wide and 10 tall.
SHAPES = {
    0: [[arc(3, 5, 3, 5, -90, -450)], [arc(3, 5, 3.8, 5, -70, -420)]],
    1: [[[(3, 0), (3, 10)]], [[(1, 2.5), (3.5, 0), (3.5, 10)]]],
    2: [
        [[*arc(3, 2.6, 2.7, 2.6, 190, 400), (0, 10), (6, 10)]],
        [[*arc(2.6, 2, 2.4, 2, 200, 370), (3.5, 6.5), (0.5, 9.7), (3, 9.3), (6.5, 10)]],
    ],
    3: [
        [arc(2.8, 2.4, 2.7, 2.4, 200, 450) + arc(2.8, 7.4, 3.1, 2.6, 270, 520)],
        [[(0.5, 0), (5.5, 0), *arc(2.6, 7, 3.2, 3, 270, 510)]],
    ],
    4: [[[(4.5, 10), (4.5, 0), (0, 6.5), (6.5, 6.5)]], [[(1.5, 0), (0, 6), (6, 6)], [(4.8, 1.5), (4.2, 10)]]],
    5: [
        [[(5.5, 0), (1, 0), *arc(2.7, 6.9, 3.1, 3.1, 230, 510)]],
        [[(0.8, 0), *arc(2.5, 7.2, 3.2, 2.8, 235, 500)], [(0.8, 0.3), (6, 0)]],
    ],
    6: [
        [arc(4, 6.5, 4, 6.5, 280, 180) + arc(3, 7.2, 3, 2.8, 180, -170)],
        [[(3.5, 0), (1, 3.5), *arc(3, 7.5, 2.8, 2.5, 190, -160)]],
    ],
    7: [[[(0, 0), (6, 0), (2, 10)]], [[(0, 0), (5.5, 0), (2.5, 10)], [(1.5, 5), (6.5, 5)]]],
    8: [
        [arc(3, 2.3, 2.4, 2.3, 0, 360), arc(3, 7.3, 3, 2.7, 0, 360)],
        [arc(3, 2.2, 2.6, 2.2, 380, 140) + arc(3, 7.7, 2.7, 2.3, -40, 220) + [(5.4, 3)]],
    ],
    9: [
        [arc(3, 2.7, 2.8, 2.7, 0, -360) + arc(2.8, 6.5, 3, 3.5, 0, 140)],
        [[*arc(3, 2.6, 2.8, 2.6, -10, -370), (5.2, 10)]],
    ],
}


def model_made_drawings(seed):
    """Five of each digit, each with its own size, width, slant, place and shake."""
    random = np.random.default_rng(seed)
    for digit, ways in SHAPES.items():
        for i in range(5):
            size = random.uniform(0.2, 0.85)
            shear = [[random.uniform(0.8, 1.25), 0], [random.uniform(-0.2, 0.1), 1]]
            place = random.uniform(0.55 * size, 1 - 0.55 * size, 2)
            shaken = [random.normal(stroke, 0.1) - [3, 5] for stroke in ways[i % 2]]
            yield digit, [(stroke @ shear * size / 10 + place).tolist() for stroke in shaken]


@pytest.fixture(scope="module")
def lesson(load):
    return load("handwritten_digits/learn.py")


@pytest.fixture(scope="module")
def read(load):
    return load("handwritten_digits/pad.py").read


def train(lesson, network):
    for _ in range(lesson.epochs):
        network = lesson.one_epoch(network, lesson.train_x, lesson.train_y, lesson.rate)
    return network


def test_the_data_is_scikit_learns(lesson):
    assert sorted(lesson.table.tolist()) == sorted(np.column_stack(load_digits(return_X_y=True)).tolist())


def test_the_loss_is_scikit_learns(lesson):
    network, x, y = lesson.network, lesson.held_x, lesson.held_y
    assert lesson.cross_entropy(network, x, y) == approx(log_loss(y, lesson.forward(network, x)[1]))


def test_the_gradient_matches_finite_differences(lesson):
    network, x, y = lesson.random_start(3, 1), lesson.train_x[:7], lesson.train_y[:7]
    for part, slopes in zip(network, lesson.gradient(network, x, y), strict=True):
        for place in np.ndindex(part.shape):
            before = lesson.cross_entropy(network, x, y)
            part[place] += 1e-7
            assert (lesson.cross_entropy(network, x, y) - before) / 1e-7 == approx(slopes[place], abs=1e-5)


def test_softmax_does_not_overflow(lesson):
    assert lesson.softmax(np.array([[1000.0, 1000.0, -1000.0]]))[0] == approx([0.5, 0.5, 0])


@pytest.mark.parametrize("seed", range(10))
def test_every_seed_reads_held_out_digits_but_not_moved_ones(lesson, seed):
    network = train(lesson, lesson.random_start(32, seed))
    moved = np.roll(lesson.held_x.reshape(-1, 8, 8), 1, axis=2).reshape(-1, 64)
    noise = np.random.default_rng(seed).uniform(0, 1, (1000, 64))
    assert lesson.accuracy(network, lesson.held_x, lesson.held_y) >= 0.95
    assert 0.3 < lesson.accuracy(network, moved, lesson.held_y) < 0.65
    assert lesson.forward(network, noise)[1].max(axis=1).mean() > 0.5


def test_training_does_not_amplify_rounding(lesson):
    network = train(lesson, [part * (1 + 1e-13) for part in lesson.random_start(32, 0)])
    for part, expected in zip(network, lesson.network, strict=True):
        assert part == approx(expected, abs=1e-11)


def test_the_order_of_the_pixels_does_not_matter(load, lesson):
    assert load("handwritten_digits/surprises.py").mixed_score == approx(lesson.score, abs=0.02)


def test_most_model_made_drawings_are_read_rightly(read):
    right = [read(strokes)["say"].endswith(f" {digit}.") for digit, strokes in model_made_drawings(0)]
    assert len(right) == 50
    assert sum(right) >= 40


def test_size_and_place_do_not_matter(read):
    seven = np.array([[0.1, 0.1], [0.7, 0.13], [0.3, 0.9]])
    assert read([(seven / 4 + 0.6).tolist()]) == read([seven.tolist()])


@pytest.mark.parametrize(
    ("strokes", "word"),
    [
        ([], "blank"),
        ([[]], "blank"),
        ([[[0.5, 0.5]]], "dot"),
        ([[[0.5, 0.5], [0.501, 0.5]], [[0, 0]]], "dot"),
    ],
)
def test_a_blank_pad_or_a_dot_gets_only_a_sentence(read, strokes, word):
    frame = read(strokes)
    assert list(frame) == ["say"]
    assert word in frame["say"]


@settings(max_examples=40)
@given(st.lists(st.lists(st.lists(st.floats(0, 1), min_size=2, max_size=2), max_size=5), max_size=3))
def test_any_drawing_gives_plain_finite_data(read, strokes):
    frame = read([*strokes, [[0.2, 0.5], [0.8, 0.5]]])
    assert json.loads(json.dumps(frame, allow_nan=False)) == frame
    assert sum(frame["bars"].values()) == approx(1)


def test_other_shuffles_score_a_little_lower(lesson):
    scores = []
    for seed in range(1, 6):
        table = np.random.default_rng(seed).permutation(lesson.table)
        x, y, network = table[:, :64] / 16, table[:, 64], lesson.random_start(32, seed)
        for _ in range(lesson.epochs):
            network = lesson.one_epoch(network, x[:1400], y[:1400], lesson.rate)
        scores.append(lesson.accuracy(network, x[1400:], y[1400:]))
    assert 0.95 < np.median(scores) < lesson.score
