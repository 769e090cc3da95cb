"""Questions, pieces of code, and charts of the reader's own run."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.request_log import RequestLog
from tests.support.browsers import ANSWER_ALL
from tests.support.patience import wait_until

GOES_WRONG = tomllib.loads(Path(__file__).with_name("statuses.toml").read_text(encoding="utf-8"))
DOING, CUP = "authors/doing/", "[data-live='writing/cup.py#']"


def test_a_choice_gets_its_own_reply_by_keyboard_and_is_remembered(visit):
    page = visit(DOING)
    question = page.locator(".question").first
    question.get_by_role("button", name="Yes").press("Enter")
    expect(question.locator(".reply")).to_contain_text("Not quite. It falls every minute")
    question.get_by_role("button", name="No").click()
    page.reload()
    expect(question.locator(".reply")).to_contain_text("Right. It loses only")


def test_output_is_held_back_until_a_number_is_typed_in_any_spelling(visit):
    block = visit(DOING).locator(CUP)
    replies = {"soon": "Type one number", "76.7": "after two minutes", "71.2": "Not quite. Work"}
    replies |= dict.fromkeys(["71", " 71,0 ", "71.03 °C", "７１"], "Right.")
    for typed, reply in replies.items():
        expect(block.get_by_role("log")).to_be_visible(visible=typed not in ("soon", "76.7"))
        block.get_by_label("Your answer").fill(typed)
        block.get_by_label("Your answer").press("Enter")
        expect(block.locator(".reply")).to_contain_text(reply)


def test_without_scripts_the_answer_is_in_a_box(visit):
    question = visit(DOING, java_script_enabled=False).locator(".question").first
    question.locator("summary").click()
    expect(question.locator(".key b")).to_be_visible()


@pytest.mark.parametrize("saves_data", [False, True])
def test_python_is_fetched_once_the_reader_acts_unless_they_save_data(visit, saves_data):
    log, setting = RequestLog(), f"{{ value: {{ saveData: {int(saves_data)} }} }}"

    def before(page):
        log.watch(page)
        page.add_init_script(f"Object.defineProperty(navigator, 'connection', {setting})")

    def python_is_fetched():
        return any(url.endswith(".bin") for url in log.addresses_once_idle())

    page = visit(DOING, before)
    assert not python_is_fetched()
    page.get_by_role("button", name="No", exact=True).click()
    if saves_data:
        assert not python_is_fetched()
    else:
        wait_until(python_is_fetched)


def test_a_piece_is_a_listing_until_touched_and_runs_after_the_lines_above_it(visit):
    page = visit("authors/writing/")
    piece = page.locator("[data-live='writing/tea.py#cool']")
    piece.scroll_into_view_if_needed()
    expect(piece.get_by_role("textbox")).to_have_count(0)
    piece.locator("code .line").first.click()
    expect(piece.get_by_role("textbox")).to_be_focused()
    block = Block(page, "[data-live='writing/tea.py#cool']")
    assert block.run("print('room', room)") == "room 20\n"
    block.run("x = 1\nprint(rom)")
    assert block.finished().startswith("NameError on line 2")


def test_a_chart_follows_the_readers_run(visit):
    block = Block(visit("authors/writing/"), CUP)
    block.run("room, degrees = 5, [9, 8]")
    drawn = block.element.get_by_role("img").first
    expect(drawn).to_have_accessible_name("tea: 2 points. room: from (0, 5) to (1, 5).")
    block.run("room, degrees = None, [9, 8]")
    expect(block.element.locator("figcaption")).to_contain_text("Nothing to draw for room.")


GAPS = """() => {
  const article = document.querySelector("article");
  const things = [...article.querySelectorAll(".question, .picture .controls, .live, .finished")];
  const boxes = things.filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect());
  const tops = [...boxes.map(({ top }) => top), article.getBoundingClientRect().bottom];
  return tops.map((top, n) => top - Math.max(0, ...boxes.slice(0, n).map(({ bottom }) => bottom)));
}"""


@pytest.mark.pages_with(r"\Alessons/|\Aindex/")
def test_on_a_phone_there_is_soon_something_to_do_and_never_three_screens_without(visit, path):
    page = visit(path, width=360)
    page.evaluate(ANSWER_ALL)
    first, *others = page.evaluate(GAPS)
    assert first < 2 * 740 - 200 and max(others) < 3 * 740


RUN_EACH_PIECE = """async () => {
  const [differ, statuses] = [[], {}];
  for (const block of document.querySelectorAll("[data-component=piece], [data-component=program]")) {
    const [log, status] = ["log", "status"].map((role) => block.querySelector(`[role=${role}]`));
    const built = log.textContent.trim();
    block.querySelector(".run").click();
    while (!status.textContent || block.matches(".running")) await new Promise((go) => setTimeout(go, 20));
    const ran = log.textContent.trim();
    statuses[block.dataset.live] = status.textContent.trim();
    if (/Error$/.test(built) ? !ran.includes(built.split("\\n").pop()) : ran !== built) {
      differ.push([block.dataset.live, built, ran, status.textContent]);
    }
  }
  return [differ, statuses];
}"""


@pytest.mark.pages_with(r"\A(lessons|reference)/")
def test_each_block_prints_what_it_printed_in_the_build_and_says_what_it_did(visit, path):
    differ, statuses = visit(path).evaluate(RUN_EACH_PIECE)
    assert differ == []
    for name, status in statuses.items():
        assert status.startswith(GOES_WRONG.get(name, "Finished.")), name
