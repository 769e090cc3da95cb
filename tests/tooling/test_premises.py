"""While a passage's premise is false, the page withdraws it and drift fails, whatever was recorded."""

import pytest
from click.testing import CliRunner

from slopewise.cli import main

FALSE, TRUE = "<!-- assumes learn.total > 9 -->", "<!-- assumes max(sums/learn.items) == 3 -->"
QUESTION = """```python exec="on"
question("Odd?", {"Yes": "It is {{ learn.total }}.", "No": "Count again."}, answer="{{ learn.is_odd }}")
output("learn.py")
```"""
LEARN = "items = [2, 3]\ntotal = sum(items)\nis_odd = total % 2 == 1\nprint(total)\n"


@pytest.fixture(scope="module")
def page(run_snippets, convert):
    runner = run_snippets({"learn.py": LEARN})
    return lambda text: convert(runner, text)


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("One.\n\nPREMISE\nGone,\nand {{ learn.total }}.\n\nTwo.", "One. OUT Two."),
        ("- One.\nPREMISE\n- Gone,\n  too.\n- Two.", "One. OUT Two."),
        ('PREMISE\n!!! note "One."\n\n    Gone.\n\n    Gone too.\n\nTwo.', "One. OUT Two."),
        ('!!! note "One."\n\n    PREMISE\n    Gone.\n\n    Two.', "One. OUT Two."),
        (f"PREMISE\n{TRUE}\n| Gone |\n| - |\n| a |\n\nTwo.", "OUT Two."),
        (f"PREMISE\n{QUESTION}", "OUT Output5"),
    ],
)
def test_a_false_premise_withdraws_its_passage_and_a_true_one_leaves_no_trace(page, text, seen):
    withdrawn = page(text.replace("PREMISE", FALSE))
    for notice in withdrawn.html.select(".out-of-date"):
        notice.string = " OUT "
    assert (withdrawn.html.get_text().split(), withdrawn.problems) == (seen.split(), [])
    assert "assumes learn.total > 9, but learn.total is 5." in withdrawn.page.notices[0]
    without = "\n".join(line for line in text.split("\n") if "PREMISE" not in line and line != TRUE)
    assert page(text.replace("PREMISE", TRUE)).html == page(without).html


@pytest.mark.parametrize(
    ("premise", "cause"),
    [
        ("<!-- assumes learn.totl > 1 -->\nText.", 'no value "totl"'),
        ("<!-- assumes lern.total > 1 -->\nText.", "'lern' is not defined"),
        ("<!-- assumes learn.total = 5 -->\nText.", "cannot work out"),
        ("<!-- assumes learn.total -->\nText.", "must test a value"),
        ("<!-- assumes 1 < 2 -->\nText.", "must test a value"),
        ("<!-- assumes learn.total > 1\n-->\nText.", "one line of its own"),
        (f"{TRUE}\n\nText.", "just above its passage"),
    ],
)
def test_a_premise_that_could_never_fail_is_refused(page, premise, cause):
    (problem,) = page(f"# Title\n\n{premise}").problems
    assert problem.startswith("lessons/sums.md:3: ") and cause in problem


@pytest.fixture
def slopewise(course, monkeypatch):
    monkeypatch.chdir(course.root)
    course.write("snippets/sums/learn.py", LEARN)
    return lambda command: CliRunner().invoke(main, [command], catch_exceptions=False)


def test_drift_tells_of_a_flipped_answer_in_words_and_update_does_not_settle_it(course, slopewise):
    course.write("lessons/sums.md", f"# Sums\n\n<!-- assumes learn.is_odd -->\n{QUESTION}")
    assert slopewise("update").exit_code == 0 and slopewise("drift").exit_code == 0
    course.write("snippets/sums/learn.py", LEARN.replace("3]", "4]"))
    report = slopewise("drift").output
    assert "-   5  Odd? The right answer: Yes\n+   5  Odd? The right answer: No\n" in report
    assert "+   5  The reply to “Yes”: It is 6." in report
    assert slopewise("update").exit_code == 0
    done = slopewise("drift")
    assert done.exit_code == 1 and "lessons/sums.md:3: the passage assumes learn.is_odd" in done.output


def test_drift_shows_what_changed_in_a_file_that_a_page_shows(course, slopewise):
    course.write("lessons/sums.md", '```python exec="on"\ntext("rows.csv")\n```')
    course.write("snippets/sums/rows.csv", "1,2\n3,4\n")
    assert slopewise("update").exit_code == 0 and slopewise("drift").exit_code == 0
    course.write("snippets/sums/rows.csv", "1,2\n3,5\n")
    done = slopewise("drift")
    assert done.exit_code == 1 and "which has changed:\n-   2  3,4\n+   2  3,5\n" in done.output


def test_a_full_disk_leaves_a_record_as_it_was(course, slopewise, monkeypatch):
    slopewise("update")
    before = {path: path.read_bytes() for path in course.root.glob("snippets/sums/*.out*")}
    course.write("snippets/sums/learn.py", "total = 6")

    def write_half(path, text, **_):
        path.write_bytes(text[:9].encode())
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_text", write_half)
    assert "is as it was: No space left" in slopewise("update").output
    assert {path: path.read_bytes() for path in course.root.glob("snippets/sums/*.out*")} == before
