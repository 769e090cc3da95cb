"""What leaves the page: code in a link, and a lesson on paper."""

import base64
import gzip
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.blocks import Block

TAXI = "lessons/taxi-fare/"
EXERCISE = "[data-component=exercise]"
CODE = 'print("<b>€ & ü</b>")  # 100%'


def fragment(code, block="taxi_fare/learn.py", version=1):
    letters = base64.urlsafe_b64encode(gzip.compress(code.encode())).decode().rstrip("=")
    return f"#share/{version}/{quote(block, safe='')}/{letters}"


def test_a_link_shows_its_code_and_leaves_the_draft_until_it_is_taken(visit):
    page = visit(TAXI, width=360)
    block = Block(page, EXERCISE)
    block.write(CODE)
    block.button("Share").click()
    link = page.get_by_label("Link to this code").input_value()
    block.write("mine = 1")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".shared pre")).to_have_text(CODE)
    expect(page.locator(".shared")).to_be_in_viewport()
    expect(block.editor).to_have_text("mine = 1")
    block.button("Put it in my editor").click()
    expect(block.editor).to_have_text(CODE)
    expect(block.status).to_be_empty()
    assert block.button("Share").bounding_box()["y"] == block.button("Check").bounding_box()["y"]
    block.button("Undo").click()
    expect(block.editor).to_have_text("mine = 1")


def test_taking_two_links_loses_no_draft(visit):
    block = Block(visit(TAXI), EXERCISE)
    block.write("mine = 1")
    for code in ("first = 1", "second = 2"):
        block.page.goto(TAXI + fragment(code, block.element.get_attribute("data-live")))
        block.button("Put it in my editor").click()
    expect(block.editor).to_have_text("second = 2")
    block.history.open().restore("mine = 1")
    expect(block.editor).to_have_text("mine = 1")


def test_a_draft_can_be_reached_after_a_friends_code_a_reset_and_an_undo(visit):
    block = Block(visit(TAXI), EXERCISE)
    block.write("draft = 1")
    block.page.goto(TAXI + fragment("friend = 2", block.element.get_attribute("data-live")))
    for button in ("Put it in my editor", "Reset", "Undo"):
        block.button(button).click()
    expect(block.editor).to_have_text("friend = 2")
    expect(block.history.open().texts).to_have_text(["friend = 2", "draft = 1"])
    block.history.restore("draft = 1")
    expect(block.editor).to_have_text("draft = 1")


def test_a_link_unfolds_its_block_and_a_bad_one_is_explained(visit):
    page = visit(TAXI)
    for folded in (".live.held", "details .live"):
        name = page.locator(folded).first.get_attribute("data-live")
        page.goto(TAXI + fragment(CODE, name))
        expect(page.locator(f'[data-live="{name}"] .shared pre')).to_be_visible()
        expect(page.locator(f'[data-live="{name}"] .share')).to_be_visible()
    for bad, message in [
        (fragment(CODE)[:-8], "damaged"),
        (fragment(CODE, version=3), "newer"),
        (fragment('{"inputs": "[1]"}', version=2), "damaged"),
        ("#share/1/", "damaged"),
        (fragment("#" * 50_001), "too long"),
        (fragment(CODE, "gone.py"), "does not have"),
    ]:
        page.goto(TAXI + bad)
        expect(page.locator(".shared")).to_contain_text(message)
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('slopewise:'))")


def test_the_playground_does_not_take_a_link_for_its_own_address(visit):
    page = visit("playground/")
    widget = page.locator("[data-component=widget]").first
    link = "playground/" + fragment(CODE, widget.get_attribute("data-live"))
    page.goto("about:blank")
    page.goto(link)
    expect(widget.locator(".shared pre")).to_be_visible()
    expect(widget.locator(".bar [role=status]")).to_be_empty()


def test_a_worksheet_gives_nothing_away_even_after_the_lesson_is_done(visit):
    page = visit(TAXI)
    block = Block(page, EXERCISE)
    block.write("attempt = 1")
    block.write("solution = 1")
    block.history.open()
    for question in page.locator(".question:has(.choice)").all():
        question.locator(".choice").first.click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    for part in (".hint", ".answer", ".reply", ".version", ".after-answer", ".live:has(.question) .printed"):
        assert page.locator(part).count() > 0 == page.locator(f"{part}:visible").count(), part
    expect(page.locator(".question:visible")).to_have_count(page.locator(".question").count())
    expect(block.element.locator(".cm-editor")).to_be_hidden()
    printed = block.element.locator(".highlight").evaluate(
        "(code) => getComputedStyle(code, '::after').content"
    )
    assert "def take_step" in printed
