"""Run, Check and Fit in Chromium, Firefox and WebKit. Each page has an interpreter that has run nothing."""

import math
from pathlib import Path

import pytest

from slopewise.running.source import Source
from tests.browser.slips import first_that_fails, slips
from tests.support.engines import ENGINES
from tests.support.loops import LOOP

LESSONS = sorted(page.stem for page in Path(__file__).parents[2].glob("lessons/*.md"))
LESSONS_EACH = math.ceil(len(LESSONS) / len(ENGINES))


@pytest.mark.parametrize("turn", range(LESSONS_EACH))
def test_a_slip_gets_cpythons_error_and_then_the_program_runs(
    tab, engine, address, root, runs, tmp_path, turn
):
    """All three run the same WebAssembly, so they share out the lessons."""
    lesson = LESSONS[(ENGINES.index(engine) * LESSONS_EACH + turn) % len(LESSONS)]
    folder = lesson.replace("-", "_")
    run, block = runs[f"snippets/{folder}/learn.py"], f"[data-live='{folder}/learn.py']"
    code = Source.parse(folder, run.text).code()
    in_keywords = (LESSONS.index(lesson) + ENGINES.index(engine)) % 3 == 0
    candidates = slips(code, f"{lesson} {engine}", in_keywords)
    slipped, error, line = first_that_fails(candidates, root / "snippets" / folder, tmp_path)
    tab.open(f"{address}lessons/{lesson}/")
    result = tab.press(block, slipped)
    assert result["status"].startswith(f"{error} on line {line}: ") and result["marked"] == line
    assert tab.press(block, code) == {"status": "Finished.", "printed": run.output(), "marked": 0}


def test_check_explains_a_typo_and_judges_an_answer(tab, address):
    tab.open(f"{address}lessons/taxi-fare/")
    block = "[data-live='taxi_fare/answer_start.py']"
    answer = "def take_step(w):\n    return w - learning_rate * gradient(w)"
    assert "Did you mean 'return'?" in tab.press(block, answer.replace("return", "retrun"))["status"]
    assert tab.press(block, answer)["status"] == "Correct."


def test_numpy_is_fetched_and_multiplies(tab, address):
    tab.open(f"{address}lessons/taxi-fare/")
    assert tab.press(code="import numpy\nprint(numpy.arange(4.0) @ numpy.ones(4))")["printed"] == "6.0\n"


def test_the_clinic_names_a_mistake(tab, address):
    tab.open(f"{address}clinic/")
    tab.press(code=LOOP.replace("-=", "+="))
    assert tab.evaluate("() => document.querySelector('.live [role=status] a').hash") == "#sign-flipped"


def test_fit_reads_pasted_cells(tab, address):
    tab.open(f"{address}fit-your-data/")
    assert tab.press(".tool", "a,b\n1,3\n2,5\n4,9\n")["status"] == "b = 2 * a + 1"


def test_fit_reads_a_file_that_was_edited_and_chosen_again(tab, address, tmp_path):
    tab.open(f"{address}fit-your-data/")
    file = tmp_path / "rides.csv"
    for cells, said in (("a,b\n1,3\n", "two rows"), ("a,b\n1,3\n2,5\n4,9\n", "b = 2 * a + 1")):
        file.write_text(cells, encoding="utf-8")
        tab.choose_file(".tool [type=file]", file)
        tab.wait_for_text(".tool [role=status]", said)
    file.unlink()
    assert tab.press(".tool")["status"] == "b = 2 * a + 1"
