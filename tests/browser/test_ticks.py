import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.your_work import browser_that_keeps_pages

LESSON = "lessons/taxi-fare/"
EXERCISE = "[data-component=exercise]"


def box(page):
    return page.get_by_label("I have finished this lesson")


def ticks(page, within=".md-nav--primary"):
    return page.locator(within).get_by_role("img", name="finished")


@pytest.fixture
def page_with_history(playwright, address):
    with browser_that_keeps_pages(playwright) as browser:
        yield browser.new_page(base_url=address)


def test_back_shows_what_was_done_since(page_with_history):
    page = page_with_history
    page.goto("")
    page.evaluate("window.kept = true")
    page.goto(LESSON)
    box(page).check()
    page.get_by_title("Switch to the dark theme").click()
    page.go_back(wait_until="commit")
    page.wait_for_function("window.kept")
    page.wait_for_function("document.querySelectorAll('.md-nav .ticked').length === 1")
    assert page.evaluate("document.body.dataset.mdColorScheme") == "slate"


def test_a_phones_menu_ticks_this_lesson_and_those_of_other_parts(visit):
    page = visit("lessons/learning-rate/", width=360)
    box(page).check()
    page.goto("lessons/delivery-time/")
    box(page).check()
    page.locator(".md-header [for=__drawer]").click()
    expect(ticks(page)).to_have_count(2)
    for tick in ticks(page).all():
        expect(tick).to_be_in_viewport()


def test_the_home_page_ticks_a_lesson_whichever_way_the_addresses_end(visit):
    page = visit(LESSON + "index.html?from=mail#top")
    box(page).check()
    expect(ticks(page)).to_have_count(1)
    for home in ("", "index.html"):
        page.goto(home or ".")
        expect(ticks(page, "article li:has-text('2. The taxi fare')")).to_be_visible()
        expect(ticks(page, "article li:has-text('3. The loss landscape')")).to_have_count(0)


def test_a_tick_that_the_first_release_kept_under_index_html_can_be_seen_and_removed(visit):
    page = visit(LESSON)
    key = f"slopewise:/site/:{LESSON}index.html"
    page.evaluate("""(key) => localStorage.setItem(key, '{"version":1,"done":true}')""", key)
    page.reload()
    expect(ticks(page)).to_have_count(1)
    box(page).uncheck()
    expect(ticks(page)).to_have_count(0)


def test_two_tabs_finish_one_lesson_between_them(visit):
    first = visit(LESSON)
    second = first.context.new_page()
    second.goto(LESSON)
    first.locator(".exercise").first.get_by_label("Your answer", exact=True).fill("387")
    first.locator(".exercise").first.get_by_role("button", name="Check").click()
    for number, element in enumerate(first.locator(EXERCISE).all()):
        tab = second if number else first
        block = Block(tab, f"{EXERCISE}[data-live='{element.get_attribute('data-live')}']")
        block.run(block.task()["solution"])
    for tab in (first, second):
        expect(box(tab)).to_be_checked()
        expect(ticks(tab)).to_have_count(1)
        expect(ticks(tab, ".exercise")).to_have_count(tab.locator(".exercise").count())
