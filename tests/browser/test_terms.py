from playwright.sync_api import expect

TERM = "article a[data-meaning][href$='gradient-descent']"


def test_a_term_shows_its_meaning_on_hover_and_on_focus(visit):
    page = visit("lessons/taxi-fare/")
    page.locator(TERM).hover()
    expect(page.get_by_role("tooltip")).to_contain_text("against its gradient")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    page.locator("article a[href$='mean-squared-error/']").first.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("squaring every error")


def test_a_tap_shows_the_meaning_and_stays_on_the_page(visit):
    page = visit("lessons/taxi-fare/", width=360, has_touch=True)
    page.locator(TERM).tap()
    meaning = page.get_by_role("tooltip")
    expect(meaning).to_be_in_viewport(ratio=1)
    assert page.url.endswith("taxi-fare/")
    meaning.get_by_role("link").tap()
    page.wait_for_url("**/glossary/#gradient-descent")
