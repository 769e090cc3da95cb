"""Each lesson holds together as one program."""

import io
from pathlib import Path

import numpy.random  # noqa: F401  (loaded before any block runs, since it cannot be loaded twice)
import pytest

from slopewise.runtime.attempts import in_page
from slopewise.runtime.programs import run_block

FOLDERS = sorted(page.stem.replace("-", "_") for page in Path(__file__).parents[2].glob("lessons/*.md"))


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_block_has_to_run_apart_from_its_page_and_no_passage_is_withheld(lesson_page, folder):
    assert lesson_page(folder).page.notices == []


def test_prices_that_a_piece_sets_reach_the_loss_above_it(lesson_page):
    page = lesson_page("taxi_fare")
    code = "price = [4, 10, 20]\n" + page.job("pieces.py#loss")["code"]
    run_block(page.job("pieces.py#loss", code), screen := io.StringIO())
    losses = [float(line.rpartition(" ")[2]) for line in screen.getvalue().splitlines()]
    assert losses == [172, 43, 10.75, 0]


@pytest.mark.parametrize("name", ["answer_chance.py", "answer_top.py"])
@pytest.mark.parametrize("steps", ["steps", "900"])
def test_an_exercise_of_lesson_17_waits_for_no_training_even_if_that_was_edited(lesson_page, name, steps):
    page = lesson_page("next_letter")
    training = page.job("/learn.py")["code"]
    assert "rate, steps)" in training
    job = page.job(name, edits={"/learn.py": training.replace("rate, steps)", f"rate, {steps})")})
    answer = in_page(job, job["page"]["blocks"][job["block"]]["task"]["solution"])
    assert not any("train(" in step.statement["code"] for step in answer.steps)
