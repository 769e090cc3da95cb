import pytest
from playwright.sync_api import expect

from tests.support.browsers import ready


def test_search_finds_a_lesson(visit):
    page = visit("")
    page.get_by_role("textbox", name="Search").press_sequentially("traffic jam")
    expect(page.locator(".md-search-result a[href*='lessons/taxi-fare']").first).to_be_visible()


def test_the_copy_button_copies_code_without_markers(visit):
    page = visit("lessons/taxi-fare/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_text("Draw the loss curve on your own computer").click()
    page.locator("details[open]").get_by_title("Copy to clipboard").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "from learn import losses" in copied and "# ///" not in copied


def test_a_figure_changes_its_colours_with_the_theme(visit):
    def colours(scheme):
        drawing = ready(visit("", color_scheme=scheme), ".picture").locator(".drawing")
        labels = (drawing.get_by_text(label, exact=True) for label in ("receipts", "distance (km)"))
        return [label.evaluate("(text) => getComputedStyle(text).fill") for label in labels]

    for light, dark in zip(colours("light"), colours("dark")):
        assert light != dark


def expect_scheme(page, scheme):
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)


def test_the_theme_follows_the_system_until_the_reader_chooses(visit):
    page = visit("", color_scheme="dark")
    expect_scheme(page, "slate")
    page.emulate_media(color_scheme="light")
    expect_scheme(page, "default")
    page.get_by_title("Switch to the dark theme").click()
    expect_scheme(page, "slate")
    page.goto("lessons/taxi-fare/")
    expect_scheme(page, "slate")
    expect(page.get_by_title("Switch to the light theme")).to_be_visible()
    expect(page.get_by_title("Switch to the dark theme")).to_be_hidden()


def test_the_keyboard_switches_the_theme(visit):
    page = visit("")
    page.get_by_role("radio", checked=True).focus()
    for key, scheme in [("Enter", "slate"), ("Enter", "default"), ("ArrowRight", "slate")]:
        page.keyboard.press(key)
        expect_scheme(page, scheme)


def test_maths_needs_no_script(visit):
    page = visit("lessons/taxi-fare/", java_script_enabled=False)
    expect(page.locator("math[display=block] mfrac").first).to_be_visible()


FOCUS_IS_SEEN = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.parametrize("width", [360, 1000])
def test_tab_shows_each_link_of_the_menu_and_closes_it_afterwards(visit, width):
    page = visit("lessons/delivery-time/", width=width)
    menu = page.locator(".md-sidebar--primary")
    links = menu.get_by_role("link").all()
    assert len(links) > 25
    page.keyboard.press("Tab")
    links[0].focus()
    for link in links:
        expect(link).to_be_focused()
        page.wait_for_function(FOCUS_IS_SEEN)
        page.keyboard.press("Tab")
    expect(menu).not_to_be_in_viewport()


def test_tab_stops_at_an_editor_that_has_not_loaded(visit):
    page, held = visit("lessons/taxi-fare/", width=360), []
    page.route("**/program-*.js", lambda route: held.append(route))
    block = page.locator("[data-component=program]").first
    with page.expect_request("**/program-*.js"):
        block.get_by_role("button", name="Run").focus()
    page.keyboard.press("Shift+Tab")
    expect(block.locator(".highlight pre:focus-within")).to_be_visible()
    held[0].continue_()
    expect(block.get_by_role("textbox")).to_be_focused()


def test_printing_leaves_hints_and_answers_as_they_were(visit):
    page = visit("lessons/taxi-fare/")
    page.locator(".exercise summary:visible").first.click()
    shown, opened = page.locator("article summary:visible"), page.locator("article details[open]")
    before = shown.count(), opened.count()
    assert before[0] < page.locator("article summary").count()
    for with_answers in (False, True):
        page.get_by_label("Print with answers").set_checked(with_answers)
        page.pdf(page_ranges="1")
        page.evaluate("new Promise((done) => setTimeout(done))")  # "toggle" comes a task later
        assert (shown.count(), opened.count()) == before


def test_a_missing_page_is_styled_and_leads_home_under_any_path(browser, address, site):
    with browser.new_page() as page:
        page.route("**/no/such/", lambda route: route.fulfill(status=404, path=site / "404.html"))
        page.goto(address + "lessons/no/such/")
        expect(page.locator("body")).to_have_css("background-color", "rgb(253, 251, 247)")
        expect(page.get_by_role("link", name="home page")).to_have_attribute("href", address)
