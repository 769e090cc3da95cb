import json
import re
import sys
from urllib.parse import parse_qsl

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from sklearn.metrics import log_loss

MODELS = ["line", "curve", "yes-or-no", "network", "yes-or-no network"]


@pytest.fixture(scope="module")
def models(load):
    return load("playground/models.py")


@pytest.fixture(scope="module")
def examples(load):
    return load("playground/examples.py").examples


@pytest.fixture(scope="module")
def last(models, examples):
    return lambda example, **changes: list(models.play(**examples[example] | changes))[-1]


def losses(frame, part):
    return [loss for _, loss in frame["chart"]["lines"][part]]


def test_the_first_frame_of_the_first_example_is_the_best_line(models, examples):
    example = next(iter(examples.values()))
    frame = next(models.play(**example))
    points = np.array(example["points"])
    assert len(points) == 50
    x, y, _ = np.delete(points, frame["hollow"], axis=0).T
    best = np.poly1d(np.polyfit(x, y, 1))
    across, up = np.array(frame["line"]).T
    assert up == approx(best(across), abs=1e-3)
    for part, (xs, ys) in {"training": (x, y), "held-out": points[frame["hollow"], :2].T}.items():
        assert losses(frame, part)[-1] == approx(np.mean((best(xs) - ys) ** 2), rel=0.01)


def lines_run_by(work):
    count = 0

    def count_line(frame, event, argument):
        nonlocal count
        count += event == "line"
        return count_line

    before = sys.gettrace()
    sys.settrace(count_line)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(("example", "most_lines"), [("Line", 50_000), ("Bend", 150_000), ("Ring", 200_000)])
def test_a_frame_takes_little_work(models, examples, example, most_lines):
    """How long that work takes is in `nox -s bench -- train`."""
    assert 0 < lines_run_by(lambda: next(models.play(**examples[example]))) < most_lines


@pytest.mark.parametrize("model", MODELS)
def test_the_gradient_is_the_slope_of_the_loss(models, examples, model):
    yes_or_no = "yes-or-no" in model
    points = examples["Groups"]["points"]
    rows = [(models.inputs_for(model, x, y), group if yes_or_no else y) for x, y, group in points]
    targets = np.array([target for _, target in rows])
    count = len(next(models.train(model, rows, 0.1)))
    weights = np.random.default_rng(0).uniform(-1, 1, count)

    def loss(weights):
        guesses = [models.predict(model, weights, inputs) for inputs, _ in rows]
        return log_loss(targets, guesses) if yes_or_no else np.mean((guesses - targets) ** 2)

    slopes = [(loss(weights + move) - loss(weights - move)) / 2e-6 for move in 1e-6 * np.eye(count)]
    assert models.gradient(model, weights, rows) == approx(slopes, abs=1e-6)


def test_a_held_out_point_does_not_move_the_fit(last, examples):
    before = last("Line")
    points = examples["Line"]["points"]
    after = last("Line", points=[[0, -1, 0] if i in before["hollow"] else p for i, p in enumerate(points)])
    assert after["line"] == before["line"]
    assert losses(after, "held-out")[-1] > 1


def test_the_rates_on_the_page_crawl_and_blow_up(last):
    assert losses(last("Line", rate=0.002), "training")[-1] > 1.5 * losses(last("Line"), "training")[-1]
    assert "blew up" in last("Line", rate=1.1)["say"]
    assert "loss has grown" in last("Line", rate=1.002)["say"]


def test_the_curve_overfits(last):
    curve, line = last("Overfit"), last("Overfit", model="line")
    training, held_out = losses(curve, "training"), losses(curve, "held-out")
    assert training == sorted(training, reverse=True)
    assert held_out[-1] > 10 * max(training[-1], min(held_out))
    assert held_out[-1] > 2 * losses(line, "held-out")[-1]
    assert 50 <= len(training) <= 100


@pytest.mark.parametrize(("example", "straight"), [("Bend", "line"), ("Ring", "yes-or-no")])
def test_neurons_fit_what_a_straight_model_cannot(last, example, straight):
    assert losses(last(example), "held-out")[-1] < losses(last(example, model=straight), "held-out")[-1] / 10


def test_the_shading_has_its_top_row_first(last):
    shade = last("Groups", points=[[0, 0.5, 1], [0, -0.5, 0]])["shade"]
    assert min(shade[0]) > 0.99 and max(shade[-1]) < 0.01


def test_breaking_the_gradient_breaks_the_picture(models, examples, last, monkeypatch):
    def uphill(*arguments):
        return [-slope for slope in models.gradient(*arguments)]

    monkeypatch.setitem(models.play.__globals__, "gradient", uphill)
    assert "check the gradient" in last("Line")["say"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"points": []}, "no points"),
        ({"points": [[0, 0, 0]]}, "One point"),
        ({"model": "yes-or-no"}, "both dots and squares"),
        ({"model": "yes-or-no network", "points": [[0, 0, 0]] * 3 + [[1, 1, 1]]}, "Hollow points"),
        *[({"rate": rate}, "above 0") for rate in (None, 0, -1)],
        *[({"rate": 1e308, "model": m, "points": [[1, 1, 1], [0, -1, 0]]}, "blew up") for m in MODELS],
    ],
)
def test_bad_input_gets_a_sentence(last, changes, words):
    assert words in last("Line", **changes)["say"]


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1), st.integers(0, 1)), min_size=2, max_size=5),
    st.sampled_from(MODELS),
    st.integers(-320, 308).map(lambda power: 10.0**power) | st.floats(0.01, 1000),
)
def test_any_run_ends_and_every_frame_is_finite(models, points, model, rate):
    frames = list(models.play(points, model, rate))
    json.dumps(frames, allow_nan=False)
    assert frames[-1]["say"].endswith(".")


def test_every_link_names_an_example_and_a_model(root, examples):
    pages = [root / "docs/playground.md", *(root / "lessons").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    links = [dict(parse_qsl(link)) for link in re.findall(r"playground\.md#(\w+=[^)]*)", text)]
    assert {link["example"] for link in links} == set(examples)
    assert all(link.get("model", "line") in MODELS for link in links)
