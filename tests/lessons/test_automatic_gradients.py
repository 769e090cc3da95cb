import operator
import random

import pytest
from pytest import approx


@pytest.fixture(scope="module")
def lesson(load):
    return load("automatic_gradients/learn.py")


def train(lesson, network):
    for _ in range(lesson.steps + 1):
        for p in network:
            p.gradient = 0.0
        loss = lesson.network_loss(network)
        lesson.backward(loss)
        for p in network:
            p.value -= lesson.learning_rate * p.gradient
    return loss.value


def evaluate(expression, inputs, bend):
    """Each step may use any earlier result, so values are shared. The result adds them all."""
    results = list(inputs)
    for operation, i, j in expression:
        results.append(operation(results[i], results[j]) if operation else bend(results[i]))
    return sum(results[1:], results[0])


@pytest.mark.parametrize("seed", range(4))
def test_random_expressions_agree_with_finite_differences(lesson, seed):
    rng = random.Random(seed)
    operations = [operator.add, operator.sub, operator.mul, None]
    for _ in range(100):
        point = [rng.uniform(-1.5, 1.5) for _ in range(3)]
        sizes = range(3, rng.randint(4, 15))
        expression = [(rng.choice(operations), rng.randrange(n), rng.randrange(n)) for n in sizes]
        inputs = [lesson.Number(x) for x in point]
        result = evaluate(expression, inputs, lesson.bend)
        lesson.backward(result)
        assert result.value == approx(evaluate(expression, point, lambda x: max(x, 0)))
        for i, number in enumerate(inputs):
            up, down = (
                evaluate(expression, [x + h * (i == j) for j, x in enumerate(point)], lambda x: max(x, 0))
                for h in (1e-6, -1e-6)
            )
            assert number.gradient == approx((up - down) / 2e-6, rel=1e-5, abs=1e-6)


def test_it_finds_lesson_2s_gradient_and_doubles_it_without_a_reset(load):
    taxi = load("automatic_gradients/taxi.py")
    assert (taxi.once, taxi.twice) == approx((-129, -258))
    assert max(taxi.losses[-10:]) > taxi.losses[0] / 2


def test_overwriting_loses_half_of_a_squares_gradient(load):
    ride = load("automatic_gradients/one_ride.py")
    assert (ride.gradient, ride.overwritten) == (20, 10)


def test_it_takes_the_steps_of_lesson_13s_formula(lesson, load):
    by_hand = load("tiny_network/learn.py")
    assert (lesson.km, lesson.price) == (by_hand.km, by_hand.price)
    expected = by_hand.train(by_hand.start, lesson.learning_rate, lesson.steps + 1)[-1]
    assert [p.value for p in lesson.network] == approx(expected, abs=1e-9)
    assert lesson.losses[-1] < 0.1


def test_training_does_not_amplify_rounding(lesson):
    network = lesson.random_start(16, 0)
    for p in network:
        p.value += 1e-13
    assert train(lesson, network) == approx(lesson.losses[-1], abs=1e-12)


@pytest.mark.parametrize("seed", [1, 2])
def test_other_starts_beat_the_best_line(lesson, seed):
    assert train(lesson, lesson.random_start(16, seed)) < 1
