import numpy as np
import pytest
from pytest import approx
from sklearn.preprocessing import StandardScaler

AREA = np.array([1250, 1750, 2000, 2250, 2750])
PRICE = np.array([220, 265, 310, 320, 385])
BEST = np.polyfit(AREA, PRICE, 1)
SCALER = StandardScaler().fit(AREA[:, None])
Z = SCALER.transform(AREA[:, None]).ravel()


def loss(xs, point):
    return np.mean((np.polyval(point, xs) - PRICE) ** 2)


def curvature(xs):
    design = np.column_stack([xs, np.ones(len(xs))])
    return 2 * design.T @ design / len(xs)


def position(xs, rate, steps):
    """Each step multiplies the way still to go by the same matrix."""
    best = np.polyfit(xs, PRICE, 1)
    return best - np.linalg.matrix_power(np.eye(2) - rate * curvature(xs), steps) @ best


@pytest.fixture(scope="module")
def houses(load):
    return load("feature_scaling/learn.py")


def test_a_step_follows_the_slopes_of_the_numerical_gradient(houses):
    xs = AREA / 1000
    before, after = (np.array(houses.train(xs, 0.01, steps)[:2]) for steps in (3, 4))
    slopes = [(loss(xs, before + move) - loss(xs, before - move)) / 2e-4 for move in 1e-4 * np.eye(2)]
    assert (before - after) / 0.01 == approx(slopes)


def test_raw_areas_flip_the_signs_and_end_in_nan(houses, values):
    points = np.array([houses.train(houses.area, houses.learning_rate, steps)[:2] for steps in range(1, 9)])
    assert np.all(points[1:] / points[:-1] < -1000)
    assert "step 100: w = nan, b = nan" in values("feature_scaling/unscaled.py").printed


def test_the_limit_is_set_by_the_steep_walls(values):
    hand = values("feature_scaling/by_hand.py")
    assert np.diag(curvature(AREA)) == approx([hand.curvature_w, 2])
    assert hand.limit == approx(2 / np.linalg.eigvalsh(curvature(AREA))[1], rel=1e-5)
    assert 0.8 * hand.limit < values("feature_scaling/unscaled.py").safe_rate < hand.limit


def test_at_a_safe_rate_w_stalls_and_b_needs_millions_of_steps(values):
    crawl = values("feature_scaling/unscaled.py")
    assert (crawl.w_raw, crawl.b_raw) == approx(position(AREA, crawl.safe_rate, crawl.steps), rel=1e-5)
    earlier = position(AREA, crawl.safe_rate, crawl.steps // 10)
    assert (crawl.w_raw, crawl.b_raw) == (approx(earlier[0], rel=1e-3), approx(10 * earlier[1], rel=0.05))
    millions = values("feature_scaling/by_hand.py").million_steps
    short, enough = (position(AREA, crawl.safe_rate, (millions + more) * 10**6)[1] for more in (-1, 1))
    assert short < 0.99 * BEST[1] < enough
    overpriced = values("feature_scaling/closed_form.py").overpriced
    assert overpriced == approx(crawl.value - np.polyval(BEST, 2600)) and overpriced > 0


def test_standardising_agrees_with_scikit_learn_and_makes_the_bowl_round(houses, values):
    assert (houses.mean, houses.spread) == approx((SCALER.mean_[0], SCALER.scale_[0]))
    assert houses.scaled == approx(Z)
    hand = values("feature_scaling/by_hand.py")
    assert curvature(houses.scaled) == approx(hand.curvature_z * np.eye(2))
    assert hand.rows[-1][1:] == approx([0, AREA.var(), 0])


def test_the_converted_line_is_the_best_line(houses, values):
    exact = values("feature_scaling/closed_form.py")
    assert (houses.w_z, houses.b_z) == approx(np.polyfit(Z, PRICE, 1))
    assert (houses.w, houses.b) == approx(BEST)
    assert (exact.w, exact.b, exact.loss) == approx((*BEST, loss(AREA, BEST)))
    assert houses.losses[-1] == approx(exact.loss)
    assert houses.value == approx(np.polyval(BEST, 2600))


def test_a_half_lands_in_one_step_and_one_swings_for_ever(houses):
    assert houses.train(houses.scaled, 0.5, 1)[:2] == approx(np.polyfit(Z, PRICE, 1))
    assert houses.train(houses.scaled, 1.0, 100)[2] == approx([loss(Z, [0, 0])] * 100)


def test_the_slider_runs_from_a_stuck_descent_to_a_round_bowl(values):
    film = values("feature_scaling/valley.py")
    assert film.scalings[0] == approx((0, 1)) and film.scalings[-1] == approx((AREA.mean(), AREA.std()))
    for (shift, divisor), covered in zip(film.scalings, film.covered, strict=True):
        xs = (AREA - shift) / divisor
        limit, best = 2 / np.linalg.eigvalsh(curvature(xs))[1], np.polyfit(xs, PRICE, 1)
        gap = np.linalg.norm(position(xs, limit / 4, film.STEPS) - best)
        assert covered == approx(1 - gap / np.linalg.norm(best), abs=1e-6)
        assert shift > 0 or covered < 0.5
    assert film.covered[0] < 0.005 and film.covered[-1] > 0.995
    assert "circles" in film.captions[-1]


def test_a_ring_joins_equal_losses(load):
    ring = load("feature_scaling/rings.py").ring(80, 1100, 500)
    heights = [loss((AREA - 1100) / 500, point) for point in zip(*ring, strict=True)]
    assert heights == approx([loss(AREA, BEST) + 80**2] * len(heights), rel=0.005)


def test_the_two_slips(values):
    slips = values("feature_scaling/slips.py")
    assert slips.millions == approx(np.polyval(np.polyfit(Z, PRICE, 1), 2600) / 1000)
    assert f"2600 sq ft: {PRICE.mean():.0f}, not {np.polyval(BEST, 2600):.0f}" in slips.printed


def test_the_cottage(values):
    answer = values("feature_scaling/answer_cottage.py")
    assert (answer.z, answer.value) == approx((SCALER.transform([[1400]])[0, 0], np.polyval(BEST, 1400)))


def test_units_make_no_difference_once_standardised(values):
    answer = values("feature_scaling/answer_units.py")
    assert answer.in_feet == approx(Z) and answer.in_metres == approx(Z)


def test_scaling_by_the_range_finds_the_same_line_in_a_slanting_valley(values):
    answer = values("feature_scaling/answer_range.py")
    assert (answer.w, answer.b) == approx(BEST)
    assert curvature(answer.us)[0, 1] > 0 and np.linalg.cond(curvature(answer.us)) > 10


def test_each_reply_fits_the_outcome(values):
    outcomes = values("feature_scaling/outcomes.py")
    assert (outcomes.raw, outcomes.arrives, outcomes.one_step_rate) == ("It blows up", False, 0.5)
    assert not values("feature_scaling/valley.py").dividing_is_enough
    assert values("feature_scaling/slips.py").middle_price == approx(PRICE.mean())


@pytest.mark.parametrize("seed", range(10))
def test_the_same_rate_suits_any_standardised_areas(houses, seed):
    areas = np.random.default_rng(seed).uniform(1, 10 ** (seed + 1), len(PRICE))
    zs = (areas - areas.mean()) / areas.std()
    assert houses.train(zs, 0.1, 100)[:2] == approx(np.polyfit(zs, PRICE, 1))
