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


def test_maths_needs_no_script(visit):
    page = visit("lessons/taxi-fare/", java_script_enabled=False)
    expect(page.locator("math[display=block] mfrac").first).to_be_visible()
