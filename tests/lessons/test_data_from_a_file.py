import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

from tests.support.patience import COMMAND_SECONDS

ROWS = "1,3\n2,4\n4,9\n"


def matrix_descent(table, rate, steps):
    """Where descent from zeros stands, by a matrix power and no loop."""
    x, y = np.array(table, dtype=float).T
    inputs = np.column_stack([x, np.ones_like(x)])
    best = np.polyfit(x, y, 1)
    shrink = np.eye(2) - 2 * rate * inputs.T @ inputs / len(x)
    return tuple(best - np.linalg.matrix_power(shrink, steps) @ best)


def loss_of(table, w, b):
    x, y = np.array(table, dtype=float).T
    return np.mean((w * x + b - y) ** 2)


@pytest.fixture(scope="module")
def folder(root):
    return root / "snippets/data_from_a_file"


@pytest.fixture(scope="module")
def markets(folder):
    return np.loadtxt(folder / "markets.csv", delimiter=",", skiprows=1)


@pytest.fixture(scope="module")
def learn(load):
    return load("data_from_a_file/learn.py")


@pytest.fixture
def run(folder, tmp_path):
    """Run learn.py from another folder, on mine.csv there."""

    def run_on(content, arguments=("mine.csv",)):
        if content is not None:
            (tmp_path / "mine.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        command = [sys.executable, "-X", "utf8", folder / "learn.py", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=COMMAND_SECONDS
        )

    return run_on


def refusal(result):
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line


def test_the_committed_file_is_what_the_generator_prints(folder, values):
    printed = values("data_from_a_file/make_markets.py").printed
    assert (folder / "markets.csv").read_text(encoding="utf-8") == printed


def test_the_towns_are_shaped_like_the_classic_exercise(markets):
    x, y = markets.T
    assert len(x) == 97
    assert 5 <= x.min() < np.median(x) < 8 < 20 < x.max() <= 22
    assert np.polyfit(x, y, 1) == approx([1.2, -3.9], rel=0.05)
    assert np.std(y - (1.2 * x - 3.9)) == approx(3, rel=0.1)


def test_the_loss_falls_from_the_sixties_to_about_eleven(learn, markets):
    w, b = matrix_descent(markets, 0.0005, 1000)
    assert (learn.w, learn.b) == approx((w, b))
    assert len(learn.losses) == 1001
    assert learn.losses[0] == approx(loss_of(markets, 0, 0))
    assert 60 < learn.losses[0] < 70
    assert learn.losses[-1] == approx(loss_of(markets, w, b))
    assert round(learn.losses[-1]) == 11


def test_the_new_town_is_priced_in_euros(values, markets):
    w, b = matrix_descent(markets, 0.0005, 1000)
    assert values("data_from_a_file/pieces.py").euros == approx(100 * (15 * w + b))
    x, y = markets[markets[:, 0] > 15].T
    assert np.mean(w * x + b < y) > 0.5


def test_a_step_follows_both_slopes_of_the_spot_where_it_starts(learn, markets):
    w, b, wiggle = 0.3, 2, 1e-5
    slope_w = (loss_of(markets, w + wiggle, b) - loss_of(markets, w - wiggle, b)) / (2 * wiggle)
    slope_b = (loss_of(markets, w, b + wiggle) - loss_of(markets, w, b - wiggle)) / (2 * wiggle)
    assert learn.take_step(markets.tolist(), w, b, 0.01) == approx((w - 0.01 * slope_w, b - 0.01 * slope_b))


def test_the_pencil_step(values):
    hand = values("data_from_a_file/by_hand.py")
    assert hand.table == [[5, 2, 3, 30, 6], [10, 8, 2, 40, 4], ["mean", None, None, 35, 5]]
    assert (hand.new_w, hand.new_b) == approx((1 - 0.35, -0.05))


def test_the_curve_looks_flat_but_has_not_arrived(learn, markets, values):
    best = values("data_from_a_file/best_line.py")
    assert [best.w, best.b] == approx(np.polyfit(*markets.T, 1))
    assert best.loss == approx(loss_of(markets, best.w, best.b))
    assert 0 < learn.losses[100] - learn.losses[-1] < learn.losses[0] / 100
    assert learn.losses[-1] > best.loss + 1 > 10


def test_without_an_argument_it_finds_its_own_file_from_any_folder(run, values):
    assert run(None, arguments=()).stdout == values("data_from_a_file/learn.py").printed


@pytest.mark.parametrize(
    "content",
    [
        ROWS,
        ROWS.strip(),
        "x,y\n" + ROWS,
        '"area_m2","paid in €"\n' + ROWS,
        "\ufeff" + ROWS,
        "\ufeffx,y\r\n" + ROWS.replace("\n", "\r\n"),
        "\n\nx,y\n1,3\n  \n2,4\n,\n4,9\n\n",
        " 1.0 , +3\n2,4e0\n4,9\n",
        ("Größe,Preis\n" + ROWS).encode("cp1252"),
    ],
)
def test_a_readers_file_gives_the_same_line_however_it_was_saved(run, content):
    w, b = matrix_descent([(1, 3), (2, 4), (4, 9)], 0.0005, 1000)
    result = run(content)
    assert result.returncode == 0
    assert result.stdout.startswith("3 rows,")
    assert f"w {w:.6g}, b {b:.6g}" in result.stdout


@pytest.mark.parametrize(
    "row", ["5", "5,", "5,6,7", "5,six", "5,nan", "inf,6", "1e999,6", "x,y", "Total", '5"1,6']
)
def test_a_bad_row_is_named_by_its_line_counting_blank_ones(run, row):
    assert refusal(run(f"x,y\n\n1,3\n{row}\n2,4\n")).startswith(f"mine.csv, line 4: {row!r}")


@pytest.mark.parametrize("row", ["5,6o", "O.5,6", "5..1,-6..2", "nan,nan", "5 6", "5;6o", "5,"])
def test_a_typo_in_the_first_row_is_not_a_header(run, row):
    assert refusal(run(f"{row}\n{ROWS}")).startswith("mine.csv, line 1:")


def test_there_is_only_one_header(run):
    assert refusal(run("x,y\nfive,six\n" + ROWS)).startswith("mine.csv, line 2:")


@pytest.mark.parametrize("row", ["1,5;3", "1,5;3,5", '"1,5","3,5"', '"1,5"', "1,5\t3", "1,5;", "1,5,3,5"])
def test_decimal_commas_are_refused(run, row):
    assert refusal(run(f"{row}\n{ROWS}")).startswith(f"mine.csv, line 1: {row!r}")


@pytest.mark.parametrize(
    "content",
    [
        "x\n1,5\n2,5\n",
        "x,y,z\n1,2,3\n",
        "Markets in 2024\nx,y\n" + ROWS,
        ROWS.replace(",", ";"),
        ROWS.replace(",", "\t"),
        ROWS.encode("utf-16"),
        b"PK\x03\x04\xff\xfe\x00",
    ],
)
def test_another_kind_of_file_is_sent_to_fit_your_own_data(run, content):
    message = refusal(run(content))
    assert message.startswith("mine.csv, line 1:")
    assert "Fit your own data" in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("", "too little data"),
        ("x,y\n\n", "too little data"),
        ("1,3\n1,4\n", "two different x"),
    ],
)
def test_a_file_with_no_line_in_it_gets_one_message(run, content, cause):
    message = refusal(run(content))
    assert message.startswith("mine.csv: ")
    assert cause in message


@pytest.mark.parametrize("content", ["2104,399900\n1600,329900\n", "1e200,1\n2,1\n", "1,1e200\n2,1\n"])
def test_data_that_blows_up_gets_no_answer(run, content):
    assert "blew up at step 1." in refusal(run(content))


def test_a_loss_that_turns_upward_counts_though_it_ends_below_its_start(run):
    table = [(-44.77, 10), (44.77, 10.1)]
    before, end = (loss_of(table, *matrix_descent(table, 0.0005, steps)) for steps in (999, 1000))
    assert before < end < loss_of(table, 0, 0)
    assert "blew up" in refusal(run("-44.77,10\n44.77,10.1\n"))


@pytest.mark.parametrize(
    "table", [[(1, 0), (2, 0)], [(1, 0.3), (2, 0.6), (3, 0.9)], [(1, 3), (2, 4), (4, 9)]]
)
def test_a_loss_that_has_settled_is_not_taken_for_growth(learn, table):
    w, b, _ = learn.descend(table, 0.05, 5000)
    assert [w, b] == approx(np.polyfit(*np.array(table).T, 1), abs=1e-9)


def test_an_unfinished_line_is_not_offered(run):
    result = run("1,20\n2,18\n3,16\n4,14\n5,12\n")
    assert result.returncode == 0
    assert "Not arrived" in result.stdout
    assert "Make steps 10 times larger" in result.stdout
    assert "w =" not in result.stdout


@pytest.mark.parametrize(("rate", "steps"), [(0.0005, 100_000), (0.01, 5000)])
def test_following_the_advice_arrives(learn, markets, rate, steps):
    assert not learn.has_arrived(markets.tolist(), learn.w, learn.b)
    assert learn.has_arrived(markets.tolist(), *matrix_descent(markets, rate, steps))


def test_a_finished_line_is_offered(run):
    assert run("-10,-20\n0,0\n10,20\n").stdout.splitlines()[1].startswith("Arrived: w = 2, b = ")


@pytest.mark.parametrize("y", [0, 7])
def test_a_level_line_can_arrive(learn, y):
    assert learn.has_arrived([(1, y), (2, y)], 0, y)
    assert not learn.has_arrived([(1, y), (2, y)], 0.1, y)


def test_only_a_line_beside_the_closed_form_has_arrived_however_flat_the_valley(learn):
    random, arrivals = np.random.default_rng(7), 0
    for _ in range(2000):
        spread = random.exponential(size=random.integers(2, 40))
        x = (spread + random.choice([0, -1, 5, 2000])) * 10 ** random.uniform(-4, 4)
        y = random.normal() * spread + random.choice([0, 0.1, 3]) * random.normal(size=len(x))
        y = (y + random.choice([0, 20, 1e6])) * 10 ** random.uniform(-4, 4)
        rows = np.column_stack([x, y]).tolist()
        rate = random.uniform(0.01, 0.9) / (np.mean(x * x) + 1)
        w, b = matrix_descent(rows, rate, int(10 ** random.uniform(1, 9)))
        gap = np.abs(w * x + b - np.polyval(np.polyfit(x, y, 1), x)).max() / np.ptp(y)
        if learn.has_arrived(rows, w, b):
            arrivals += 1
            assert gap < 1e-3
        else:
            assert gap > 1e-4
    assert 400 < arrivals < 1600


def test_the_page_shows_two_refusals(values):
    printed = values("data_from_a_file/mistakes.py").printed
    assert "typo.csv, line 3:" in printed
    assert "markest.csv: No such file" in printed


def test_moving_w_early_sends_b_the_wrong_way(values):
    answer = values("data_from_a_file/answer_order.py")
    assert answer.wrong_b == approx(-0.01 * (1.25 - 1.5))
    assert answer.right_b == approx(-0.05)


def test_moving_w_early_still_finds_the_line_at_a_small_rate(markets):
    x, y = markets.T
    w = b = 0
    for _ in range(10_000):
        w -= 0.005 * np.mean(2 * (w * x + b - y) * x)
        b -= 0.005 * np.mean(2 * (w * x + b - y))
    assert [w, b] == approx(np.polyfit(x, y, 1))


def test_more_steps_arrive_and_change_the_prediction(learn, markets, values):
    answer = values("data_from_a_file/answer_longer.py")
    assert (answer.w, answer.b) == approx(matrix_descent(markets, answer.learning_rate, answer.steps))
    assert answer.losses[-1] == approx(loss_of(markets, *np.polyfit(*markets.T, 1)), abs=0.01)
    assert answer.euros == approx(100 * (15 * answer.w + answer.b))
    assert answer.euros > 100 * (15 * learn.w + learn.b) + 100


def test_a_twentieth_of_the_rate_arrives_in_twenty_times_the_steps(learn, markets, values):
    answer = values("data_from_a_file/answer_longer.py")
    assert answer.learning_rate == approx(20 * learn.learning_rate)
    line = matrix_descent(markets, learn.learning_rate, 20 * answer.steps)
    assert line == approx((answer.w, answer.b), abs=1e-3)


def test_a_rate_that_is_too_large_stops_with_advice(learn):
    with pytest.raises(SystemExit, match="Lower learning_rate"):
        learn.descend(learn.load(learn.path), 0.05, learn.steps)


def test_the_small_reader_and_the_training_piece_match_the_program(learn, markets, values):
    reading, training = values("data_from_a_file/reading.py"), values("data_from_a_file/training.py")
    assert reading.rows == markets.tolist()
    assert (training.w, training.b) == approx((learn.w, learn.b))


def test_the_answers_to_the_questions(values):
    assert values("data_from_a_file/splitting.py").joined == "9.158.10"
    assert values("data_from_a_file/reading.py").with_header == "It stops with an error"
    assert values("data_from_a_file/pieces.py").score == (9 + 4) / 2
    assert not values("data_from_a_file/by_hand.py").order_matters
    assert not values("data_from_a_file/best_line.py").is_near


def test_the_loop_from_memory_is_gradient_descent(load, markets):
    xs, ys = markets.T.tolist()
    answer = load("data_from_a_file/answer_train.py")
    assert answer.train(xs, ys, 0.005, 30) == approx(matrix_descent(markets, 0.005, 30))
