import json

from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import in_new_tab

TAXI = "lessons/taxi-fare/"
KEY = "slopewise:/site/:taxi_fare/learn.py"


def with_stored(entry):
    script = f"localStorage[{KEY!r}] ??= {json.dumps(entry)!r}"
    return lambda page: page.add_init_script(f"if (window === top) {script}")


def test_an_edit_survives_other_pages_and_a_reset_can_be_undone_even_later(visit):
    page = visit(TAXI)
    Block(page).write("mine = 1")
    page.goto("lessons/learning-rate/")
    page.goto(TAXI)
    block = Block(page)
    expect(block.editor).to_have_text("mine = 1")
    block.button("Reset").click()
    page.reload()
    block = Block(page)
    expect(block.editor).to_contain_text("km = [")
    block.button("Undo").click()
    expect(block.editor).to_have_text("mine = 1")


def test_an_edit_stored_in_version_1_is_kept_when_the_lesson_changes(visit):
    page = visit(TAXI, before=with_stored({"version": 1, "code": "mine = 1", "original": "older = 1"}))
    Block(page).editor.press_sequentially("#")
    page.reload()
    block = Block(page)
    expect(block.editor).to_have_text("#mine = 1")
    block.button("Use the new version").click()
    expect(block.editor).to_contain_text("km = [")
    block.button("Undo").click()
    expect(block.editor).to_have_text("#mine = 1")


def test_two_tabs_do_not_write_over_each_other(visit):
    first = Block(visit(TAXI))
    other_tab = first.page.context.new_page()
    other_tab.goto(TAXI)
    second = Block(other_tab)
    # An echo from the idle tab could land on top of a later keystroke.
    first.page.evaluate("() => { Storage.prototype.setItem = () => { window.echoed = true } }")
    second.write("mine = 2")
    expect(first.editor).to_have_text("mine = 2")
    assert not first.page.evaluate("window.echoed")


def test_each_of_two_tabs_keeps_what_the_other_typed(visit):
    first = Block(visit(TAXI))
    second = Block(in_new_tab(first.page, TAXI))
    first.write("first = 1")
    expect(second.editor).to_have_text("first = 1")
    second.editor.press("ControlOrMeta+End")
    second.editor.press("0")
    expect(first.editor).to_have_text("first = 10")
    expect(first.history.open().texts).to_have_text(["first = 10", "first = 1"])


def test_the_keyboard_alone_edits_runs_and_leaves(visit):
    block = Block(visit(TAXI))
    keys = block.page.keyboard
    block.editor.focus()
    keys.press("Tab")
    expect(block.button("Run")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("ControlOrMeta+a")
    keys.type("for n in 'sfp/':\nprint(n, end='.')")
    keys.press("Control+Enter")
    block.finished()
    assert block.log.text_content() == "s.f.p./." and block.page.url.endswith(TAXI)
    keys.press("Tab")
    expect(block.editor).to_be_focused()
    keys.press("Escape")
    keys.press("Tab")
    expect(block.button("Run")).to_be_focused()
