"""Your work: saving a file, and opening one."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import (
    LOSS,
    PROGRAM,
    START,
    STORED,
    TAXI,
    entries_in,
    open_file,
    save_file,
    store,
    texts_of,
    work_form,
)
from tests.support.pupils import as_upload, solved, tried, work_file

EXERCISE = f"[data-live='{START}']"


def with_work(visit, entries, **options):
    page = visit("your-work/", **options)
    store(page, entries)
    return page


def test_the_file_has_the_code_that_earned_the_tick_after_it_is_typed_over(visit):
    block = Block(visit(TAXI), EXERCISE)
    solution = block.task()["solution"]
    block.run(solution)
    block.write('print("hello")')
    entry = entries_in(save_file(block.page))[START]
    assert entry["done"] and entry["current"]["text"] == 'print("hello")'
    assert [version["text"] for version in entry["history"] if "passed" in version] == [solution]


@pytest.mark.parametrize("left_at_home", ["passed = 1", 'print("hello")'])
def test_opening_the_home_file_at_school_puts_the_code_that_passed_in_the_editor(visit, left_at_home):
    school = visit(TAXI)
    Block(school, EXERCISE).write("return 0")
    at_home = solved("passed = 1") | {"current": tried(left_at_home)["current"]}
    open_file(school, work_file("", {START: at_home}))
    school.goto(TAXI)
    block = Block(school, EXERCISE)
    expect(block.editor).to_have_text("passed = 1")
    expect(block.history.note).to_be_empty()
    history = block.history.open()
    expect(history.passed).to_have_text(["passed = 1"])
    expect(history.version("return 0").get_by_role("button")).to_have_text(["Restore", "Delete"])
    expect(history.version("passed = 1").get_by_role("button")).to_have_count(0)


def test_opening_loses_neither_side_and_opening_again_adds_nothing(visit):
    page = with_work(visit, {PROGRAM: tried("here"), LOSS: tried("1", "answer")})
    file = work_file("<i>Pupil", {PROGRAM: tried("<b>file"), LOSS: solved("387", "answer")})
    open_file(page, file, "the work of <i>Pupil.", agree_to_mix=True)
    expect(work_form(page).get_by_role("status").get_by_role("link")).to_have_count(2)
    once = page.evaluate(STORED)
    open_file(page, file)
    assert page.evaluate(STORED) == once
    for box in page.locator(".work-versions summary").all():
        box.click()
    expect(page.locator(".work-versions pre")).to_have_text(["here", "<b>file", "387", "1"])
    page.goto(TAXI)
    expect(Block(page).editor).to_have_text("here")


def test_homework_reaches_the_editor_at_school_and_the_message_leads_to_it(visit):
    school, home = visit(TAXI), visit("your-work/")
    Block(school, EXERCISE).write("school = 1")
    from_school = save_file(school)
    open_file(home, from_school)
    home.goto(TAXI)
    Block(home, EXERCISE).editor.press_sequentially("home_")
    from_home = save_file(home)
    open_file(home, from_school, "These still show the work from this browser")
    open_file(school, from_home, "These now show the work from the file")
    school.get_by_role("link", name="The taxi fare, exercise 2: Start far too high").click()
    block = Block(school, EXERCISE)
    expect(block.editor).to_have_text("home_school = 1")
    expect(block.history.open().texts).to_have_text(["home_school = 1", "school = 1"])


def test_a_file_with_another_name_is_added_only_if_the_reader_agrees(visit):
    page = with_work(visit, {PROGRAM: tried("here")})
    work_form(page).get_by_role("textbox", name="Your name").fill("Pupil A")
    before, file = page.evaluate(STORED), work_file("Pupil B", {START: solved("w = 1")})
    open_file(page, file, "has the name “Pupil B”, but the work in this browser has the name “Pupil A”")
    expect(page.get_by_role("button", name="No, do not add it")).to_be_focused()
    page.keyboard.press("Enter")
    expect(work_form(page).get_by_role("status")).to_have_text("Nothing was changed.")
    assert page.evaluate(STORED) == before
    open_file(page, work_file("pupil a ", {LOSS: tried("1", "answer")}))
    open_file(page, file, agree_to_mix=True)
    assert set(entries_in(save_file(page))) == {PROGRAM, LOSS, START}


def test_a_name_that_was_left_with_no_work_gives_way_to_the_files(visit):
    page = visit("your-work/")
    name = work_form(page).get_by_role("textbox", name="Your name")
    name.fill("Pupil A")
    open_file(page, work_file("Pupil B", {PROGRAM: tried("file")}))
    expect(name).to_have_value("Pupil B")


def test_a_widgets_inputs_are_listed_in_the_lessons_words(visit):
    page = with_work(visit, {"handwritten_digits/pad.py?inputs": tried('{"strokes":[[[0,0]]]}', "inputs")})
    page.reload()
    page.locator(".work-versions").get_by_text("Handwritten digits: your inputs").click()
    expect(page.locator(".work-versions .version-text")).to_have_text("Draw a digit:")


def test_a_bad_file_changes_nothing(visit, tmp_path):
    page = with_work(visit, {PROGRAM: tried("here")})
    before, good = page.evaluate(STORED), {PROGRAM: tried("file"), START: solved("w = 1")}
    too_large = tmp_path / "large.json"
    too_large.write_bytes(b" " * (32 * 2**20 + 1))
    for file, says in [
        (as_upload('{"format": "slope'), "it is damaged"),
        (as_upload("null"), "not a Slopewise work file"),
        (work_file("", good, version=3), "newer Slopewise"),
        (work_file("", []), "is damaged"),
        (work_file("", good | {"bad": {"code": 7}}, version=1), "damaged, at “bad”"),
        (work_file("", good | {"bad": tried("a") | {"history": [{}]}}), "damaged, at “bad”"),
        (too_large, "over 32 MB"),
    ]:
        open_file(page, file, says)
        assert page.evaluate(STORED) == before


def test_a_file_that_does_not_fit_leaves_storage_alone_and_can_still_be_read(visit):
    page = with_work(visit, {PROGRAM: tried("here"), "filler": tried("x" * 3_000_000)})
    before = page.evaluate(STORED)
    file = work_file("", {PROGRAM: tried("file"), "large": tried("y" * 3_000_000)})
    open_file(page, file, "storage is full or blocked")
    assert (page.evaluate(STORED) == before) is True  # which spares pytest a comparison of long texts
    page.locator(".work-versions").get_by_text("The taxi fare: the code").click()
    expect(page.locator(".work-versions pre")).to_have_text(["here", "file"])


def test_the_file_from_a_nearly_full_browser_opens_in_another(visit):
    words = "字" * 4_500_000
    file = save_file(with_work(visit, {PROGRAM: tried(words)}))
    assert len(file["buffer"]) > 13_000_000
    elsewhere = visit("your-work/")
    open_file(elsewhere, file)
    stored = json.loads(elsewhere.evaluate(STORED)[f"{PROGRAM}@2"])
    assert [len(text) for text in texts_of(stored)] == [len(words)]


def test_work_that_would_be_too_large_to_open_is_not_saved_as_a_file(visit):
    page = visit("your-work/")
    for name in ("first", "second"):
        open_file(page, work_file("", {name: tried("x" * 17_000_000)}), "storage is full")
    page.get_by_role("button", name="Save my work").click()
    expect(work_form(page).get_by_role("status")).to_contain_text("over 32 MB, so no file was made")


def test_the_file_is_named_after_the_pupil_and_their_own_date(visit):
    page = with_work(visit, {PROGRAM: tried("here")}, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 3, 8, 20, 0, tzinfo=UTC))
    for name, expected in [("", "work"), ("Pupil A", "Pupil-A"), ("../<b>Ученик</b> 2?", "b-Ученик-b-2")]:
        work_form(page).get_by_role("textbox", name="Your name").fill(name)
        file = save_file(page)
        assert (file["name"], json.loads(file["buffer"])["name"]) == (
            f"slopewise-{expected}-2027-03-09.json",
            name,
        )
        expect(work_form(page).get_by_role("status")).to_contain_text(file["name"])


def test_with_nothing_to_save_it_says_so_and_makes_no_file(visit):
    page = visit("your-work/")
    form = work_form(page)
    page.evaluate("() => { URL.createObjectURL = () => { window.madeFile = true } }")
    form.get_by_role("textbox", name="Your name").fill("Pupil A")
    form.get_by_role("button", name="Save my work").click()
    expect(form.get_by_role("status")).to_have_text("There is no work to save, so no file was made.")
    assert not page.evaluate("window.madeFile")


def test_finishing_a_lesson_prompts_for_a_save_until_the_browser_agrees_to_keep_it(visit):
    undecided = "navigator.storage.persist = () => new Promise((resolve) => { window.decide = resolve })"
    page = visit(TAXI, before=lambda page: page.add_init_script(undecided))
    page.locator(".finished input").check()
    expect(page.get_by_role("link", name="Save it as a file")).to_be_visible()
    page.evaluate("decide(true)")
    expect(page.locator(".save-reminder")).to_have_count(0)
