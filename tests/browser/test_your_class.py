"""A teacher opens made-up pupils' files."""

import csv
import re

from playwright.sync_api import expect

from tests.support.browsers import ready
from tests.support.pupils import DATE, solved, tried, version, work_file

LOSS, START = "taxi_fare/answer_loss.py", "taxi_fare/answer_start.py"


def class_of(visit, *files):
    page = visit("your-class/", locale="en-GB", timezone_id="UTC")
    ready(page, "[data-component=class]").get_by_label("pupils' files").set_input_files(files)
    return page


def test_a_class_shows_who_is_stuck_and_bad_files_stop_no_other(visit):
    first = work_file("Pupil 2", {LOSS: tried("1", "answer"), START: tried("w = 2")})
    page = class_of(
        visit,
        work_file("Pupil 10", {LOSS: solved("387", "answer"), START: tried("w = 10")}),
        work_file("", {}, "cut.json") | {"buffer": b'{"format": "slope'},
        work_file("", {}, "newer.json", version=3),
        work_file("", {START: tried(5)}, "damaged.json"),
        first,
    )
    status, names = page.locator(".classroom [role=status]"), page.locator(".marks tbody button")
    expect(status).to_have_text("Pupils shown: 2. Files left out: 3.")
    expect(page.locator(".notes p")).to_contain_text(["cut.json: ", "newer.json: ", "damaged.json: "])
    expect(page.locator(".stuck li")).to_contain_text(
        [
            "Start far too high2 of 2 tried it",
            "Score a guess1 of 2 tried it without finishing, and 1 finished",
        ]
    )
    expect(page.locator(".marks tbody tr").last.locator("td:not(:empty)")).to_have_text(["1", "✓", "●"])

    later = work_file("Pupil 2", {}, saved="2026-10-08T09:00:00.000Z")
    page.get_by_label("pupils' files").set_input_files([first, later, work_file("", {}, "unnamed.json")])
    expect(names).to_have_text(["Pupil 2", "Pupil 2", "Pupil 10", "unnamed.json"])
    expect(page.locator(".notes")).to_contain_text("More than one file is from “Pupil 2”")
    names.first.click()
    expect(page.locator("dialog pre")).to_have_text(["1", "w = 2"])
    page.get_by_role("button", name="Remove from the table").click()
    expect(status).to_have_text("Pupils shown: 3.")
    expect(page.locator(".stuck li")).to_contain_text(["1 of 3 tried it"])


def test_names_and_code_stay_text_in_the_page_and_the_csv(visit):
    markup, formulas = '<b>Zoë</b>, "Z"\nsecond line', ["=1+1", "+1", "-1", "@SUM(1)"]
    entries = {START: solved("<b>w</b>"), "<b>renamed</b>": tried("x")}
    page = class_of(visit, work_file(markup, entries), *(work_file(f"\t{name}", {}) for name in formulas))
    with page.expect_download() as download:
        page.get_by_role("button", name="Export a CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = {row["Pupil"]: row for row in csv.DictReader(file)}
    assert set(rows) == {markup, *(f"'{name}" for name in formulas)}
    assert rows[markup]["Finished (self-reported)"] == "1"
    assert [cell for title, cell in rows[markup].items() if "Start far too high" in title] == ["finished"]
    page.get_by_role("button", name="Zoë").click()
    expect(page.locator("dialog pre")).to_have_text(["<b>w</b>", "x"])
    expect(page.locator(".classroom b:not(.version-heading b)")).to_have_count(0)


def test_the_version_that_passed_comes_first_with_its_date(visit):
    later = version('print("hello")', date="2026-10-01T08:30:00.000Z")
    entry = solved("w = 1") | {"current": later, "history": [version("w = 1", passed=DATE)]}
    page = class_of(visit, work_file("Pupil A", {START: entry}))
    page.get_by_role("button", name="Pupil A").click()
    expect(page.locator("dialog pre")).to_have_text(["w = 1", 'print("hello")'])
    expect(page.locator("dialog .version-heading")).to_have_text(
        [re.compile(r"^30 Sept? 2026, 14:00 Passed$"), "1 Oct 2026, 08:30 In use when saved"]
    )


def test_a_file_of_version_1_is_given_no_date_and_no_version_that_passed(visit):
    entries = {START: {"version": 1, "code": "w = 1", "beforeReset": "w = 2", "done": True}}
    page = class_of(visit, work_file("Pupil A", entries, version=1))
    page.get_by_role("button", name="Pupil A").click()
    expect(page.locator("dialog")).to_contain_text("does not say which version passed")
    expect(page.locator("dialog pre")).to_have_text(["w = 2", "w = 1"])
    expect(page.locator("dialog .version-heading")).to_have_text(["No date", "No date In use when saved"])
