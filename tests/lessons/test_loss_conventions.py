import numpy as np
import pytest

CONVENTIONS = {
    "sum": (lambda squares: squares.sum(), 2, 0.001),
    "mean": (lambda squares: squares.mean(), 2 / 10, 0.01),
    "half mean": (lambda squares: squares.mean() / 2, 1 / 10, 0.02),
}


@pytest.fixture(scope="module")
def card(load):
    return load("loss_conventions/example.py")


def test_all_three_print_the_line_of_lesson_5(values):
    rows = [line.split(":") for line in values("loss_conventions/example.py").printed.splitlines()]
    assert {name: line.strip() for name, line in rows} == dict.fromkeys(CONVENTIONS, "w = 2.9777, b = 4.2107")


@pytest.mark.parametrize("name", CONVENTIONS)
def test_each_factor_descends_the_loss_that_the_table_gives_it(card, name):
    total, factor, rate = CONVENTIONS[name]

    def loss(line):
        return total((np.polyval(line, card.km) - card.minutes) ** 2)

    line = np.zeros(2)
    for _ in range(1000):
        line -= rate * np.array([loss(line + wiggle) - loss(line - wiggle) for wiggle in np.eye(2)]) / 2
    assert card.train(factor, rate) == "w = {:.4f}, b = {:.4f}".format(*line)


def test_the_half_means_rate_blows_up_with_the_sum(card):
    assert card.train(2, 0.02) == "w = nan, b = nan"


def test_more_rows_break_the_sums_rate_but_not_the_means(load):
    card = load("loss_conventions/example.py")
    line = card.train(2, 0.001)
    card.km *= 10
    card.minutes *= 10
    assert card.train(2 / len(card.km), 0.01) == line
    assert card.train(2, 0.001) == "w = nan, b = nan"
