"""Clearing leaves nothing of the last pupil, in any tab."""

import re

from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import (
    LOSS,
    PROGRAM,
    STORED,
    TAXI,
    browser_that_keeps_pages,
    clear_all,
    entries_in,
    in_new_tab,
    press_save,
    store,
    work_form,
)
from tests.support.pupils import tried

WIDGET = "[data-component=widget]"


def do_some_work(page):
    question = page.locator(f"[data-live='{LOSS}']")
    question.get_by_label("Your answer").fill("387")
    question.get_by_role("button", name="Check").click()
    page.get_by_label("I have finished this lesson").check()
    Block(page).write("print('last pupil')")
    page.evaluate("window.isOldPage = true")


def expect_no_work(page):
    page.wait_for_function("!window.isOldPage && document.readyState === 'complete'")
    block = Block(page)
    block.editor.press("ControlOrMeta+z")
    expect(page.locator("article")).not_to_contain_text("last pupil")
    expect(page.locator(f"[data-live='{LOSS}']").get_by_label("Your answer")).to_have_value("")
    expect(page.get_by_role("img", name="finished")).to_have_count(0)
    expect(page.get_by_label("I have finished this lesson")).not_to_be_checked()
    assert page.evaluate(STORED) == {}


def test_clearing_offers_a_save_and_leaves_other_sites_alone(visit):
    page = visit("your-work/")
    store(page, {PROGRAM: tried("here")})
    page.evaluate("localStorage['slopewise:/other/:a'] = '{}'")
    form = work_form(page)
    form.get_by_role("textbox", name="Your name").fill("Pupil A")
    form.get_by_role("button", name="Clear my work").click()
    assert entries_in(press_save(page, "Save first")) == {PROGRAM: tried("here")}
    form.get_by_role("button", name="Clear it all").click()
    expect(form.get_by_role("textbox", name="Your name")).to_have_value("")
    assert page.evaluate(STORED) == {}
    assert page.evaluate("localStorage['slopewise:/other/:a']") == "{}"


def test_clearing_reaches_every_open_tab(visit):
    lesson = visit(TAXI)
    do_some_work(lesson)
    assert Block(lesson).run() == "last pupil\n"
    named = in_new_tab(lesson, "your-work/")
    work_form(named).get_by_role("textbox", name="Your name").fill("Pupil A")
    playground = in_new_tab(lesson, "playground/#rate=0.123")
    expect(Block(playground, WIDGET).element.get_by_label("Learning rate")).to_have_value("0.123")
    clear_all(in_new_tab(lesson, "your-work/"))
    expect(named.get_by_role("textbox", name="Your name")).to_have_value("")
    expect(playground).to_have_url(re.compile("playground/$"))
    expect(Block(playground, WIDGET).element.get_by_label("Learning rate")).to_have_value("0.5")
    expect_no_work(lesson)


def test_clearing_reaches_a_page_that_back_restores(playwright, address):
    with browser_that_keeps_pages(playwright) as browser:
        page = browser.new_page(base_url=address)
        # An answer would start Python's download, and a browser may not keep a page that is downloading.
        page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")
        page.goto(TAXI)
        page.evaluate("addEventListener('pageshow', (event) => sessionStorage.restored = event.persisted)")
        question = page.locator(f"[data-live='{LOSS}']")
        question.get_by_label("Your answer").fill("387")
        question.get_by_role("button", name="Check").click()
        page.evaluate("window.isOldPage = true")
        clear_all(page)
        page.go_back(wait_until="commit")
        expect_no_work(page)
        assert page.evaluate("sessionStorage.restored") == "true"


def test_back_does_not_bring_the_last_pupils_inputs_out_of_an_address(visit):
    page = visit("playground/")
    block = Block(page, WIDGET)
    block.element.get_by_label("Learning rate").fill("0.123")
    block.element.locator(".run").click()
    expect(page).to_have_url(re.compile("rate=0.123"))
    clear_all(page)
    page.go_back()
    expect(Block(page, WIDGET).element.get_by_label("Learning rate")).to_have_value("0.5")
    assert page.evaluate(STORED) == {}


def test_a_tab_that_has_not_yet_heard_does_not_write_the_old_work_back(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    lesson = visit(TAXI, before=lambda page: page.add_init_script(deaf))
    do_some_work(lesson)
    block = Block(lesson)
    clear_all(in_new_tab(lesson, "your-work/"))
    lesson.wait_for_function("localStorage['slopewise-cleared:/site/']")
    block.editor.press("x")
    expect_no_work(lesson)
