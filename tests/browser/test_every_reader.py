import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.support import audits
from tests.support.audits import first_view_kilobytes
from tests.support.browsers import ANSWER_ALL, UNFOLD

OPEN_BOXES = "document.querySelectorAll('details').forEach((box) => { box.open = true })"
# Code that prints nothing gets its buttons, below it, only when it is touched.
HEIGHTS = """[...document.querySelectorAll("[data-component]:not(.silent), .silent > .highlight")]
  .map((block) => block.offsetHeight)"""
AUDIT = """async () => (await axe.run({ iframes: false, resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""


@pytest.fixture(scope="session")
def violations(once):
    axe = once("audits", audits.installed) / "node_modules/axe-core/axe.min.js"

    def audit(page):
        page.add_script_tag(path=axe)
        return "\n".join(page.evaluate(AUDIT))

    return audit


def bring_all_to_life(page):
    for block in page.locator("[data-component]").all():
        block.evaluate(UNFOLD)
        block.scroll_into_view_if_needed()
        expect(block).to_contain_class("ready")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_a_page_comes_to_life_without_moving_overflowing_or_failing_axe(
    visit, violations, path, scheme, width
):
    page = visit(path, color_scheme=scheme, width=width)
    page.evaluate(OPEN_BOXES)
    page.evaluate(ANSWER_ALL)
    built = page.evaluate(HEIGHTS)
    bring_all_to_life(page)
    assert page.evaluate(HEIGHTS) == pytest.approx(built, abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not (found := violations(page)), found


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_results(visit, violations, scheme):
    block = Block(visit("lessons/taxi-fare/", color_scheme=scheme))
    block.run("losses = [3, 2]\nprint('a', 1 / 0)  # oh")
    assert not (found := violations(block.page)), found
    tool = Block(visit("fit-your-data/", color_scheme=scheme), ".tool")
    tool.button("Flats").click()
    tool.finished()
    assert not (found := violations(tool.page)), found


def test_the_first_view_of_a_lesson_is_light(visit, root):
    for lesson in (root / "lessons").glob("*.md"):
        page = visit(f"lessons/{lesson.stem}/", width=360)
        assert 50 < first_view_kilobytes(page) <= 150, lesson.stem
        page.close()


def test_a_lesson_prints_with_its_answers_when_asked_and_without_its_buttons(visit):
    page = visit("lessons/delivery-time/", color_scheme="dark")
    page.get_by_label("Print with answers").check()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    answers = page.locator(".answer :not(.silent) > .printed, .question .key b").all()
    assert answers
    for answer in answers:
        expect(answer).to_be_visible()
    held_back = page.locator(".after-answer:has(*), .held > .printed").all()
    assert held_back
    for part in held_back:
        expect(part).to_be_visible()
    # A question's choices are part of its text.
    expect(page.locator("article").get_by_role("button")).to_have_text(
        page.locator(".question .choice").all_text_contents()
    )
    assert page.locator("h1").evaluate("(title) => getComputedStyle(title).color") == "rgb(34, 38, 46)"
