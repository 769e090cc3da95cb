from playwright.sync_api import expect


def test_search_finds_a_lesson(visit):
    page = visit("")
    page.get_by_role("textbox", name="Search").press_sequentially("traffic jam", delay=30)
    expect(page.locator(".md-search-result a[href*='lessons/taxi-fare']").first).to_be_visible(timeout=20_000)


def test_the_copy_button_copies_code_without_markers(visit):
    page = visit("lessons/taxi-fare/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_title("Copy to clipboard").first.click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("km = [") and "region" not in copied


def test_a_figure_changes_its_colours_with_the_theme(visit):
    def colours(scheme):
        drawing = visit("", color_scheme=scheme).locator(".drawing")
        labels = (drawing.get_by_text(label, exact=True) for label in ("receipts", "distance (km)"))
        return [label.evaluate("(text) => getComputedStyle(text).fill") for label in labels]

    assert all(light != dark for light, dark in zip(colours("light"), colours("dark")))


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
