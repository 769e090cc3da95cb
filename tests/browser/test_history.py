"""Each editor and each question has one history, and its tick never claims more than is true."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block, HeldDownloads
from tests.browser.test_every_reader import AUDIT
from tests.browser.your_work import LOSS, START, TAXI, History, store
from tests.support import audits
from tests.support.pupils import solved, tried, version

EXERCISE, QUESTION = f"[data-live='{START}']", f"[data-live='{LOSS}']"


def answer(question, text):
    question.get_by_label("Your answer").fill(text)
    question.get_by_role("button", name="Check").click()


def test_versions_are_listed_newest_first_with_their_dates(visit):
    page = visit(TAXI, locale="en-GB", timezone_id="UTC")
    block = Block(page)
    for day, code in [(1, "a = 1"), (2, "b = 2"), (3, "a = 1"), (4, "c = 3")]:
        expect(block.history.button).to_be_visible(visible=day > 2)
        page.clock.set_fixed_time(datetime(2027, 3, day, 9, 30, tzinfo=UTC))
        block.write(code)
    expect(block.history.open().texts).to_have_text(["c = 3", "a = 1", "b = 2"])
    expect(block.element.locator(".version-heading")).to_have_text(
        ["4 Mar 2027, 09:30 In use now", "3 Mar 2027, 09:30", "2 Mar 2027, 09:30"]
    )


def test_typing_makes_no_versions_but_a_return_keeps_what_was_left(visit):
    page = visit(TAXI)
    block = Block(page)
    block.write("")
    page.keyboard.type("left = 12")
    page.keyboard.press("Backspace")
    expect(block.history.button).to_be_hidden()
    page.reload()
    Block(page).editor.press_sequentially("not_")
    expect(block.history.open().texts).to_have_text(["not_left = 1", "left = 1"])


def test_typing_over_a_solved_exercise_says_that_an_earlier_version_passed(visit):
    page = visit(TAXI)
    block = Block(page, EXERCISE)
    block.run(block.task()["solution"])
    expect(block.history.note).to_be_empty()
    block.write('print("hello")')
    page.reload()
    block = Block(page, EXERCISE)
    expect(block.history.note).to_contain_text("The tick is for an earlier version")
    history = block.history.open()
    expect(history.version("def take_step").get_by_role("button")).to_have_text(["Restore"])
    history.restore("def take_step")
    expect(block.editor).to_contain_text("def take_step")
    expect(history.note).to_be_empty()
    block.button("Reset").click()
    expect(history.note).to_contain_text("The tick is for an earlier version")
    expect(history.open().version('print("hello")')).to_be_visible()


def test_a_pass_records_the_code_that_was_checked_and_not_what_was_typed_meanwhile(visit):
    python = HeldDownloads("**/*.bin")
    page = visit(TAXI, before=python.hold)
    block = Block(page, EXERCISE)
    solution = block.task()["solution"]
    block.write(solution)
    block.button("Check").click()
    block.editor.press_sequentially("typed_on")
    python.release()
    assert "You changed the code while it ran" in block.finished()
    expect(block.history.note).to_contain_text("The tick is for an earlier version")
    assert block.history.open().passed.all_text_contents() == [solution]


def test_the_clinics_cure_keeps_the_program_that_it_replaces(visit):
    block = Block(visit("clinic/"), "[data-component=exercise]")
    block.editor.press_sequentially("# my own program\n")
    block.run()
    block.button("Put this change in the editor").click()
    expect(block.history.open().texts).to_contain_text([re.compile(r"rate = 0\.0"), "rate = 0.1"])


def test_the_keyboard_alone_deletes_one_version_on_purpose_and_restores_another(visit):
    page = visit(TAXI)
    block, keys = Block(page), page.keyboard
    for code in ("first = 1", "second = 2", "third = 3"):
        block.write(code)
    history = block.history
    history.button.press("Enter")
    expect(history.button).to_have_attribute("aria-expanded", "true")
    history.version("second").get_by_role("button", name="Delete").press("Enter")
    expect(block.button("No, keep it")).to_be_focused()
    keys.press("Enter")
    expect(history.texts).to_have_count(3)
    for key in ("Enter", "Shift+Tab", "Enter"):
        keys.press(key)
    expect(history.texts).to_have_text(["third = 3", "first = 1"])
    for key in ("Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(block.editor).to_have_text("first = 1")
    expect(block.editor).to_be_focused()


def test_deleting_what_undo_would_bring_back_takes_undo_away(visit):
    block = Block(visit(TAXI))
    block.write("private = 1")
    block.button("Reset").click()
    block.history.open()
    for button in ("Delete", "Yes, delete"):
        block.button(button).click()
    expect(block.button("Undo")).to_be_hidden()
    expect(block.history.button).to_be_hidden()
    assert "private" not in block.page.evaluate("JSON.stringify(localStorage)")


def test_a_question_keeps_its_answers_and_says_which_one_earned_the_tick(visit):
    page = visit(TAXI)
    question = page.locator(QUESTION)
    history = History(question)
    answer(question, "387")
    expect(history.button).to_be_hidden()
    question.get_by_label("Your answer").fill("12")
    expect(question.locator(".reply")).to_be_empty()
    answer(question, "12")
    page.reload()
    expect(history.note).to_have_text("The tick is for an earlier answer.")
    expect(history.open().passed).to_have_text(["387"])
    history.restore("387")
    expect(question.get_by_label("Your answer")).to_have_value("387")
    expect(question.locator(".reply")).to_contain_text("Right.")
    expect(history.note).to_be_empty()


def test_an_answer_that_was_not_checked_survives_a_reload_and_gets_no_reply(visit):
    page = visit(TAXI)
    question = page.locator(QUESTION)
    field = question.get_by_label("Your answer")
    answer(question, "12")
    field.fill("")
    field.press_sequentially("387")
    page.reload()
    expect(field).to_have_value("387")
    expect(question.locator(".reply")).to_be_empty()
    history = History(question).open()
    expect(history.texts).to_have_text(["387", "12"])
    expect(history.version("387")).to_contain_text("Not checked")
    question.get_by_role("button", name="Check").click()
    expect(history.passed).to_have_text(["387"])
    expect(history.version("387")).not_to_contain_text("Not checked")


def test_a_pass_after_the_answer_was_shown_says_so(visit):
    page = visit(TAXI)
    question = page.locator(QUESTION)
    answer(question, "12")
    question.get_by_role("button", name="Show the answer").click()
    page.reload()
    answer(question, "387")
    expect(History(question).open().version("387")).to_contain_text("Passed after the answer was shown")


def test_the_version_in_use_and_the_one_that_passed_come_first(visit):
    page = visit(TAXI)
    entry = solved("passed = 1") | {"current": version("in_use = 1", date="2026-01-01")}
    entry["history"].insert(0, version("newest = 1", date="2026-12-01"))
    store(page, {START: entry})
    page.reload()
    expect(Block(page, EXERCISE).history.open().texts).to_have_text(
        ["in_use = 1", "passed = 1", "newest = 1"]
    )


def test_a_piece_that_was_reset_still_offers_its_history_after_a_reload(visit):
    page = visit("authors/writing/")
    block = Block(page, "[data-live='writing/tea.py#cool']")
    block.write("mine = 1")
    block.button("Reset").click()
    page.reload()
    block.element.scroll_into_view_if_needed()
    expect(block.history.open().texts).to_have_text(["mine = 1"])


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_open_histories_and_the_warning_fit_the_screen_and_pass_axe(visit, once, scheme, width):
    page = visit(TAXI, color_scheme=scheme, width=width)
    long = {"current": version("x" * 300 + "\n" * 40)}
    store(page, {START: solved("w = 1") | long, LOSS: tried("1", "answer") | {"history": [version("w = 2")]}})
    page.reload()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    block = Block(page, EXERCISE)
    block.editor.press("y")
    block.history.open()
    History(page.locator(QUESTION)).open()
    block.button("Delete").click()
    expect(page.locator(".unsaved")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.add_script_tag(path=once("audits", audits.installed) / "node_modules/axe-core/axe.min.js")
    assert page.evaluate(AUDIT) == []


def test_a_wrong_answer_that_was_checked_is_kept_however_it_is_erased(visit):
    page = visit(TAXI)
    Block(page, "[data-component=exercise]").run("x = 7")
    page.get_by_role("textbox", name="Your answer, in Python").first.focus()
    for _ in "x = 7":
        page.keyboard.press("Backspace")
    page.reload()
    expect(Block(page, "[data-component=exercise]").history.open().texts).to_contain_text(["x = 7"])
