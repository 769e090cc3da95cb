"""Rows that may not be data are asked about, and never settled by a guess. All tables are made up."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

SHOPS = [("A", 10, 520), ("B", 15, 560), ("C", 20, 575), ("D", 25, 640), ("E", 30, 650), ("F", 35, 700)]
HEADER = ("shop", "ads", "sales")


def as_csv(*rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def slope_of(rows):
    return pytest.approx(np.polyfit(*zip(*(row[-2:] for row in rows)), 1)[0])


def leaving_out(fit, text):
    """Gives the first answer to each question in turn."""
    options = []
    while (result := fit(text, "--json", *options)).answers:
        options += result.answers[0]
    return result


@pytest.mark.parametrize(
    ("before", "after", "reason"),
    [
        ([], [("Yhteensä", 135, 3645)], "is far from the rest"),
        ([("Maailma", 135, 3645)], [], "is far from the rest"),
        ([], [("G", 135, 607.5)], "is far from the rest"),
        ([], [("G", 22, -999)], "is far from the rest"),
        ([("G", 22, -99)], [("H", 12, -99)], "is far from the rest"),
        ([], [("G", 22, 460)], "is far from the rest"),
        ([], [("Median", 22.5, 607.5)], "is labelled like a summary"),
        ([], [("Min", 10, 520), ("Max", 35, 700)], "is labelled like a summary"),
        ([("Target", 30, 680)], [], "is labelled like a summary"),
        ([], [("", 22.5, 600)], "is not labelled like the rest"),
        ([], [(), ("Tavoite", 30, 680)], "is set apart, below an empty row"),
        ([], [(), ("Last year",), *SHOPS[:4]], "starts a second table"),
        ([], [("shop", "staff", "pay"), ("A", 12, 600), ("B", 14, 610)], "starts a second table"),
    ],
)
def test_a_row_that_stands_apart_is_asked_about_and_both_answers_work(fit, before, after, reason):
    text = as_csv(HEADER, *before, *SHOPS, *after)
    asked = fit(text, "--json")
    assert (asked.status, asked.err.count("\n")) == (2, 1) and reason in asked.err
    assert leaving_out(fit, text).w == slope_of(SHOPS)
    numeric = [row for row in (*before, *SHOPS, *after) if row[1:] and not isinstance(row[1], str)]
    assert fit(text, "--json", "--keep=1-99").w == slope_of(numeric)


def test_the_question_names_the_row_and_shows_both_lines(fit):
    text = as_csv(HEADER, ("A", 1, 3), ("B", 2, 5), ("C", 3, 7), ("D", 4, "NA"), ("Yhteensä", 10, 15))
    assert "line 6 (Yhteensä, 10, 15) is far from the rest." in fit(text).err
    assert "With it, y = 1.28 * x + 2.38. Without, y = 2 * x + 1." in fit(text).err
    refusal, chart = json.loads(fit(text, "--page").out)[:2]
    assert [button["set"] for button in refusal["buttons"]] == [
        {"skip": "6", "keep": ""},
        {"skip": "", "keep": "6"},
    ]
    drawn = {series["label"]: series["points"] for series in chart["chart"]["series"]}
    assert drawn["in question"] == [[10, 15]] and drawn["without it"] == [[1, 3], [10, 21]]
    assert drawn["with it"][1] == pytest.approx([10, 15.18])


def test_subtotals_are_asked_about_after_the_total_has_gone(fit):
    months = [(774, 1781), (761, 1848), (1026, 2589), (931, 2221), (1173, 2586), (1246, 3010)]
    months += [(798, 1829), (1345, 3212), (1249, 3035)]
    quarters = [[*months[n : n + 3], np.sum(months[n : n + 3], axis=0)] for n in (0, 3, 6)]
    text = as_csv("xy", *(row for quarter in quarters for row in quarter), np.sum(months, axis=0))
    assert leaving_out(fit, text).w == slope_of(months)


def test_labelled_subtotals_go_with_their_total(fit):
    text = Path(__file__).with_name("sheets").joinpath("subtotals.csv").read_bytes()
    assert leaving_out(fit, text).w == slope_of(SHOPS)


def test_labels_of_another_form_are_noticed_in_any_language(fit):
    houses = [(f"Talo {n}", ads, sales) for n, (_, ads, sales) in enumerate(SHOPS)]
    text = as_csv(HEADER, ("Pienin", 10, 520), ("Suurin", 35, 700), *houses)
    assert leaving_out(fit, text).w == slope_of(SHOPS)


def test_words_on_the_right_set_only_the_last_rows_apart(fit):
    rows = [(ads, sales, "wet day" if shop == "B" else "") for shop, ads, sales in SHOPS]
    assert fit(as_csv(("ads", "sales", "note"), *rows), "--json").rows == 6
    text = as_csv(("ads", "sales", "note"), *rows, *rows, (22.5, 607, "średnia"), (9.4, 560, "odchylenie"))
    assert leaving_out(fit, text).w == slope_of(SHOPS)


def test_a_name_that_is_like_a_summary_gets_a_question_of_its_own(fit):
    text = as_csv(HEADER, *SHOPS[:2], ("Max", 20, 575), *SHOPS[3:], ("Mean", 22.5, 607))
    assert fit(text).answers[0] == ["--skip", "8"]
    assert fit(text, "--skip=8").answers[1] == ["--keep", "4"]


def test_a_first_row_may_be_headings_that_are_numbers(fit):
    text = as_csv(("dose", 20, 600), *SHOPS)
    assert "line 1 (dose, 20, 600) may hold the columns' names" in fit(text).err


def test_a_far_row_that_is_exactly_on_the_line_is_not_worth_a_question(fit):
    assert fit("x,y\n1,3\n2,5\n3,7\n400,801", "--json").rows == 4


def test_empty_rows_between_all_the_rows_set_none_apart(fit):
    assert fit(as_csv(HEADER, *SHOPS).replace("\n", "\n\n"), "--json").w == slope_of(SHOPS)


def made_up_rows(seed, count, intercept):
    chance = np.random.default_rng(seed)
    xs = chance.uniform(10, 90, count).round(1)
    return list(zip(xs, (intercept + 3 * xs + chance.normal(0, 8, count)).round(1)))


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(6, 60), st.sampled_from([0, 20, 500]), st.floats(0, 1))
def test_a_total_is_never_fitted_unasked_wherever_it_is(fit, seed, count, intercept, place):
    rows = made_up_rows(seed, count, intercept)
    rows.insert(round(place * count), np.sum(rows, axis=0).round())
    assert "is far from the rest" in fit(as_csv("ab", *rows)).err


def test_few_clean_tables_are_asked_about(fit):
    asked = [fit(as_csv("ab", *made_up_rows(seed, 8 + seed % 40, 20))).status == 2 for seed in range(200)]
    assert sum(asked) <= 20
