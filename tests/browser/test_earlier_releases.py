"""What earlier releases stored opens whole. second_release.json comes from using 0.2 in a browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import (
    LOSS,
    PROGRAM,
    START,
    STORE,
    STORED,
    TAXI,
    History,
    entries_in,
    in_new_tab,
    open_file,
    press_save,
    save_file,
    texts_of,
)
from tests.support.pupils import as_upload, solved, work_file

FIRST_RELEASE = json.loads(Path(__file__).with_name("first_release_storage.json").read_bytes())
SECOND_RELEASE = json.loads(Path(__file__).with_name("second_release.json").read_bytes())
EXERCISE = f"[data-live='{START}']"
TEXT_OF = """(selector) => new Promise(function look(resolve) {
  const text = document.querySelector(selector)?.textContent;
  if (text) resolve(text);
  else setTimeout(() => look(resolve), 20);
})"""
SAVE = """() => new Promise((resolve) => {
  HTMLAnchorElement.prototype.click = function () { resolve(fetch(this.href).then((file) => file.text())) };
  document.querySelector(".work .save").click();
})"""


def with_stored(visit, storage):
    page = visit("your-work/")
    page.evaluate(STORE, storage)
    page.goto(TAXI)
    return page


def test_the_first_releases_work_is_saved_and_opened_whole(tab, address, tmp_path):
    tab.open(address + "your-work/")
    tab.evaluate(STORE, FIRST_RELEASE)
    tab.evaluate(TEXT_OF, ".work.ready")
    file = tmp_path / "work.json"
    file.write_text(tab.evaluate(SAVE), encoding="utf-8")
    tab.evaluate("() => localStorage.clear()")
    tab.open(address + "your-work/")
    tab.evaluate(TEXT_OF, ".work.ready")
    tab.choose_file(".work [type=file]", file)
    assert tab.evaluate(TEXT_OF, ".work [role=status]") == "Opened the file."
    empty = {"version": 2, "history": []}
    assert {key: json.loads(text) for key, text in tab.evaluate(STORED).items()} == {
        f"{PROGRAM}@2": {
            "version": 2,
            "current": {"kind": "code", "text": "print('€ mine')"},
            "original": "print('old')",
            "history": [{"kind": "code", "text": "print('earlier')"}],
            "undo": "print('earlier')",
        },
        f"{START}@2": empty
        | {"current": {"kind": "code", "text": "w = 5"}, "original": "w = ...", "done": True},
        f"{LOSS}@2": empty | {"done": True},
        "lessons/taxi-fare/index.html@2": empty | {"done": True},
        "lessons/loss-landscape/@2": empty | {"done": False},
    }
    assert tab.evaluate(TEXT_OF, ".work-progress tr:has([href$='taxi-fare/'])").endswith("2 of 4✓ Yes")


@pytest.mark.parametrize("source", ["storage", "file"])
def test_the_second_releases_work_is_all_there_with_no_invented_date_or_pass(visit, source):
    page = with_stored(visit, SECOND_RELEASE["storage"] if source == "storage" else {})
    if source == "file":
        open_file(page, as_upload(SECOND_RELEASE["file"]))
        page.goto(TAXI)
    exercise = Block(page, EXERCISE)
    expect(exercise.editor).to_have_text("return 0")
    expect(exercise.history.note).to_contain_text(
        "The tick is from an earlier visit, and may be for other code."
    )
    expect(exercise.history.open().texts).to_have_text(["return 0", 'print("hello")'])
    expect(exercise.element.locator(".version-heading")).to_have_text(["No date In use now", "No date"])
    question = page.locator(f"[data-live='{LOSS}']")
    expect(question.get_by_label("Your answer")).to_have_value("387")
    expect(History(question).open().texts).to_have_text(["387", "12"])
    expect(page.locator(".choice[aria-pressed=true]")).to_have_text("€8.50")
    expect(page.locator(".md-nav--primary").get_by_role("img", name="finished")).to_have_count(1)
    program = Block(page)
    program.button("Undo").click()
    expect(program.editor).to_have_text("print('before the reset')")
    file = save_file(page)
    assert file["name"].startswith("slopewise-Pupil-A-")
    saved = entries_in(file)[PROGRAM]
    assert texts_of(saved) == {"print('at school')", "print('before the reset')", "print('€ at home')"}
    assert not any("date" in version for version in [saved["current"], *saved["history"]])


def test_the_second_releases_link_opens(visit):
    page = visit(SECOND_RELEASE["link"])
    page.get_by_role("button", name="Put it in my editor").click()
    expect(Block(page).editor).to_have_text("print('€ at home')")


def test_code_from_when_a_question_was_an_exercise_is_shown_and_outlives_an_answer(visit):
    page = with_stored(visit, {LOSS: '{"version":1,"code":"loss = 387","original":"loss = ...","done":true}'})
    question = page.locator(f"[data-live='{LOSS}']")
    expect(question.get_by_label("Your answer")).to_have_value("")
    question.get_by_label("Your answer").fill("387")
    question.get_by_role("button", name="Check").click()
    page.reload()
    expect(question).to_contain_text("You wrote before:loss = 387")


def test_what_a_tab_of_an_older_release_writes_is_merged_in(visit):
    block = Block(visit(TAXI))
    block.write("new_tab = 1")
    old_tab = in_new_tab(block.page, "licences.txt")
    old_tab.evaluate(STORE, {PROGRAM: '{"version":1,"code":"old_tab = 2"}'})
    expect(block.editor).to_have_text("old_tab = 2")
    block.button("Reset").click()
    expect(block.history.open().texts).to_have_text(["new_tab = 1", "old_tab = 2"])
    assert list(block.page.evaluate(STORED)) == [f"{PROGRAM}@2"]


def test_a_file_that_an_older_tab_saved_with_newer_entries_in_it_opens(visit):
    page = visit("your-work/")
    entries = {START: {"version": 1, "code": "old_tab = 2"}, f"{START}@2": solved("new_tab = 1")}
    open_file(page, work_file("", entries, version=1))
    assert texts_of(entries_in(save_file(page))[START]) == {"old_tab = 2", "new_tab = 1"}


@pytest.mark.parametrize("key", [PROGRAM, f"{PROGRAM}@2", f"{PROGRAM}@3"])
@pytest.mark.parametrize("text", ['{"version":2,"curr', '{"version":3,"later":true}'])
def test_an_entry_that_is_damaged_or_newer_is_never_written_over(visit, key, text):
    page = with_stored(visit, {key: text})
    Block(page).write("mine = 1")
    # Only the key that this release writes to can stand in the way of saving.
    file = press_save(page) if key.endswith("@2") else save_file(page)
    expect(page.locator("article")).to_contain_text(
        "Some work in this browser is damaged, or is from a newer"
    )
    assert texts_of(entries_in(file)[PROGRAM]) == {"mine = 1"}
    open_file(page, file)
    assert page.evaluate(STORED)[key] == text
