"""When the browser's storage is blocked or full, the work can still leave as a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import (
    LOSS,
    PROGRAM,
    START,
    STORED,
    TAXI,
    clear_all,
    entries_in,
    in_new_tab,
    open_file,
    press_save,
    texts_of,
    work_form,
)
from tests.support.pupils import solved, work_file

BLOCKED = """Object.defineProperty(window, "localStorage", {
  configurable: true, get() { throw new DOMException("blocked", "SecurityError") } })"""
FULL = """if (window === top) {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}"""


def with_script(script):
    return lambda page: page.add_init_script(script)


@pytest.mark.parametrize("refusal", [BLOCKED, FULL], ids=["blocked", "full"])
def test_all_that_was_done_in_the_page_is_saved_from_the_lesson(visit, refusal):
    page = visit(TAXI, before=with_script(refusal))
    expect(page.locator(".unsaved")).to_be_visible(visible=refusal == BLOCKED)
    question = page.locator(f"[data-live='{LOSS}']")
    question.get_by_label("Your answer").fill("387")
    question.get_by_role("button", name="Check").click()
    expect(question).to_contain_text("will not save your changes")
    exercise = Block(page, f"[data-live='{START}']")
    solution = exercise.task()["solution"]
    exercise.run(solution)
    program = Block(page)
    program.write("draft = 1")
    program.button("Reset").click()
    assert program.run("print(6 * 7)") == "42\n"
    program.element.get_by_label("Your name").fill("Pupil A")
    file = press_save(page)
    assert file["name"].startswith("slopewise-Pupil-A-")
    assert {name: texts_of(entry) for name, entry in entries_in(file).items()} == {
        LOSS: {"387"},
        START: {solution},
        PROGRAM: {"draft = 1", "print(6 * 7)"},
    }
    elsewhere = visit("your-work/")
    open_file(elsewhere, file, "Opened the work of Pupil A.")
    expect(elsewhere.locator(".work-progress tr:has([href$='taxi-fare/'])")).to_contain_text("2 of 4")


def test_your_work_does_not_report_success_when_storage_is_blocked(visit):
    form = work_form(visit("your-work/", before=with_script(BLOCKED)))
    form.get_by_role("button", name="Save my work").click()
    expect(form.get_by_role("status")).to_contain_text("There is no work to save")
    form.get_by_role("button", name="Clear my work").click()
    form.get_by_role("button", name="Clear it all").click()
    expect(form.get_by_role("status")).to_contain_text("Close every other tab")


def test_finishing_a_lesson_offers_the_save_in_the_page_and_no_link_away_from_it(visit):
    page = visit(TAXI, before=with_script(BLOCKED))
    page.get_by_label("I have finished this lesson").check()
    assert entries_in(press_save(page))[TAXI]["done"]
    expect(page.locator(".save-reminder")).to_have_count(0)


def test_once_there_is_room_everything_is_stored_with_what_another_tab_saved_meanwhile(visit):
    page = visit(TAXI, before=with_script(FULL))
    exercise, program = Block(page, f"[data-live='{START}']"), Block(page)
    exercise.write("refused = 1")
    Block(in_new_tab(page, TAXI), f"[data-live='{START}']").write("other_tab = 2")
    expect(exercise.history.open().texts).to_have_text(["refused = 1", "other_tab = 2"])
    page.evaluate("window.hasRoom = true")
    program.write("later = 3")
    expect(page.locator(".unsaved")).to_have_count(0)
    assert texts_of(json.loads(page.evaluate(STORED)[f"{START}@2"])) == {"refused = 1", "other_tab = 2"}


def asks_before_leaving(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


@pytest.mark.parametrize("refusal", [BLOCKED, FULL], ids=["blocked", "full"])
def test_leaving_asks_while_work_is_in_neither_storage_nor_a_file(visit, refusal):
    page = visit(TAXI, before=with_script(refusal))
    block = Block(page)
    assert not asks_before_leaving(page)
    block.write("first = 1")
    assert asks_before_leaving(page)
    press_save(page)
    assert not asks_before_leaving(page)
    block.write("second = 2")
    page.on("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    expect(block.editor).to_have_text("second = 2")


def test_unsaved_work_does_not_hold_back_a_clearing_in_another_tab(visit):
    page = visit(TAXI, before=with_script(FULL))
    page.on("dialog", lambda dialog: dialog.dismiss())
    Block(page).write("last_pupil = 1")
    with page.expect_event("load"):
        clear_all(in_new_tab(page, "your-work/"))
    expect(Block(page).editor).not_to_contain_text("last_pupil")


def test_with_full_storage_a_save_says_that_another_tab_may_have_more(visit):
    form = work_form(visit("your-work/", before=with_script(FULL)))
    form.get_by_role("button", name="Save my work").click()
    expect(form.get_by_role("status")).to_contain_text("save your work there too")


def test_with_blocked_storage_a_file_opens_in_the_lesson(visit):
    page = visit(TAXI, before=with_script(BLOCKED))
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open my work").click()
    chooser.value.set_files(work_file("Pupil A", {START: solved("from_file = 1")}))
    expect(page.locator(".length + .unsaved")).to_contain_text("Opened the work of Pupil A.")
    expect(Block(page, f"[data-live='{START}']").editor).to_have_text("from_file = 1")
    assert not asks_before_leaving(page)
