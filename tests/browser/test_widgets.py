"""The playground, the drawing pad and the name box."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block, HeldDownloads
from tests.browser.your_work import History, open_file, save_file

WIDGET = "[data-component=widget]"


def settled(block):
    expect(block.element).to_contain_class("started")
    expect(block.element).not_to_have_attribute("aria-busy", "true")
    return block.status.inner_text()


def history_of_inputs(block):
    return History(block.element.locator(".panels + .history"))


def add_own_points(block):
    """Two points, in place of the example's."""
    block.button("Clear").click()
    for x in (40, 120):
        block.element.locator("canvas").click(position={"x": x, "y": 60})


def expect_points(block, count):
    """Training writes the points that it was given into the address."""
    block.page.evaluate("history.replaceState(null, '', location.pathname)")
    block.element.locator(".run").click()
    expect(block.page).to_have_url(re.compile(rf"points=[^*]+(\*[^*]+){{{count - 1}}}$"))


def test_the_playground_follows_its_address_its_points_and_its_code(visit):
    block = Block(visit("playground/#example=Line&points=-0.5_-0.25_0*0_0_0*0.5_0.25_0"), WIDGET)
    three = settled(block)
    block.element.locator("canvas").press("ArrowUp")
    for key in ["ArrowUp"] * 5 + ["Enter"]:
        block.page.keyboard.press(key)
    assert settled(block) != three
    expect(block.page).to_have_url(re.compile(r"0\.5_0\.25_0\*0_0\.48_0"))
    block.button("Clear").click()
    assert "point" in settled(block)
    block.write("print(1 / 0)")
    block.element.locator(".run").click()
    assert settled(block).startswith("ZeroDivisionError on line 1")


@pytest.mark.parametrize("damage", ["example=Lin", "points=1_2", "rate=fast", "model=<b>", "size=3"])
def test_a_damaged_address_gets_a_sentence(visit, damage):
    expect(Block(visit(f"playground/#{damage}"), WIDGET).status).to_contain_text("address is damaged")


@pytest.mark.parametrize(
    "body", ["while True: yield {'say': 'on'}", "yield {'say': 'on'}\n    while True: pass"]
)
def test_training_can_always_be_stopped(visit, body):
    block = Block(visit("playground/"), WIDGET)
    name = block.part()["function"]
    block.write(f"def {name}(**inputs):\n    {body}")
    block.element.locator(".run").click()
    expect(block.status).to_have_text("on")
    block.button("Stop").click()
    assert settled(block) == "Stopped."


def test_the_pad_reads_a_seven_that_is_drawn_with_the_mouse(visit):
    block = Block(visit("lessons/handwritten-digits/"), WIDGET)
    pad = block.element.locator("canvas")
    pad.evaluate("(canvas) => canvas.scrollIntoView({ block: 'center' })")
    box, mouse = pad.bounding_box(), block.page.mouse
    for n, (x, y) in enumerate([(0.3, 0.2), (0.7, 0.2), (0.45, 0.8)]):
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=8)
        if not n:
            mouse.down()
    mouse.up()
    settled(block)
    chances = block.element.locator("meter").evaluate_all("(bars) => bars.map((bar) => bar.value)")
    assert chances.index(max(chances)) == 7 and sum(chances) == pytest.approx(1, abs=0.03)


def test_the_name_box_continues_a_beginning(visit):
    block = Block(visit("lessons/next-letter/"), WIDGET)
    block.element.locator("input[type=text]").fill("Mar")
    block.element.locator(".run").click()
    settled(block)
    names = block.element.locator(".words li").all_inner_texts()
    assert names and all(name.lower().startswith("mar") for name in names)


def test_a_word_list_survives_a_reload_and_travels_in_the_work_file(visit):
    lesson, words = "lessons/next-letter/", "Αθήνα\nOslo\n<b>Lima</b>"
    page = visit(lesson)
    Block(page, WIDGET).element.get_by_label("Your own words").fill(words)
    page.reload()
    expect(Block(page, WIDGET).element.get_by_label("Your own words")).to_have_value(words)
    elsewhere = visit("your-work/")
    open_file(elsewhere, save_file(page))
    elsewhere.goto(lesson)
    block = Block(elsewhere, WIDGET)
    box = block.element.get_by_label("Your own words")
    expect(box).to_have_value(words)
    box.fill("other")
    history_of_inputs(block).open().restore("<b>Lima</b>")
    expect(box).to_have_value(words)


def test_words_that_are_pasted_before_the_widget_has_loaded_are_kept(visit):
    kits = HeldDownloads("**/kits/*")
    page = visit("lessons/next-letter/", before=kits.hold)
    page.get_by_label("Your own words").fill("Oslo")
    kits.release()
    expect(Block(page, WIDGET).element.get_by_label("Your own words")).to_have_value("Oslo")
    page.reload()
    expect(Block(page, WIDGET).element.get_by_label("Your own words")).to_have_value("Oslo")


def test_words_are_kept_even_if_the_widget_never_loads(visit):
    page = visit(
        "lessons/next-letter/", before=lambda page: page.route("**/kits/*", lambda route: route.abort())
    )
    page.get_by_label("Your own words").fill("Oslo")
    page.unroute("**/kits/*")
    page.reload()
    expect(Block(page, WIDGET).element.get_by_label("Your own words")).to_have_value("Oslo")


def test_points_survive_a_click_on_the_contents_and_a_reload(visit):
    page = visit("playground/")
    add_own_points(Block(page, WIDGET))
    page.locator(".md-sidebar--secondary").get_by_role("link", name="Things to try").click()
    page.reload()
    block = Block(page, WIDGET)
    expect(block.element.locator(".square .still")).to_be_hidden()
    expect_points(block, 2)


def test_back_over_a_click_on_the_contents_leaves_the_inputs_alone(visit):
    page = visit("playground/")
    block = Block(page, WIDGET)
    rate = block.element.get_by_label("Learning rate")

    def set_rate(value):
        rate.fill(value)
        rate.press("Tab")
        expect(page).to_have_url(re.compile(f"rate={value}"))

    set_rate("0.111")
    page.locator(".md-sidebar--secondary").get_by_role("link", name="The models").click()
    set_rate("0.222")
    page.evaluate("new Promise((done) => { addEventListener('hashchange', () => done()); history.back() })")
    expect(page).to_have_url(re.compile("rate=0.222"))
    expect(rate).to_have_value("0.222")
    block.button("Ring").click()
    expect(history_of_inputs(block).open().texts).to_contain_text(["0.222"])


def test_inputs_from_a_copied_address_are_kept_when_an_example_replaces_them(visit):
    block = Block(visit("playground/#model=line&rate=0.111"), WIDGET)
    block.button("Ring").click()
    expect(history_of_inputs(block).open().texts).to_contain_text(["0.111"])


def test_no_result_is_shown_beside_words_that_it_is_not_for(visit):
    page = visit("lessons/next-letter/")
    block = Block(page, WIDGET)
    shown, box = block.element.locator(".shown"), block.element.get_by_label("Your own words")
    expect(shown).to_contain_text("Trained on the names")
    block.element.locator(".run").click()
    expect(shown.locator(".words")).to_be_visible()
    box.fill("Oslo")
    expect(shown).to_be_empty()
    page.reload()
    expect(Block(page, WIDGET).status).to_contain_text("to see the result for these inputs")
    expect(shown).to_be_empty()


def test_the_built_reading_goes_with_the_first_stroke_and_stays_away_after_a_reload(visit):
    page = visit("lessons/handwritten-digits/", before=HeldDownloads("**/*.bin").hold)
    block = Block(page, WIDGET)
    expect(block.element).to_contain_text("reads this as 7")
    block.element.locator("canvas").press("Enter")
    expect(block.element).not_to_contain_text("reads this as 7")
    page.reload()
    expect(Block(page, WIDGET).element).not_to_contain_text("reads this as 7")


def test_an_example_and_a_lessons_link_leave_a_way_back_to_the_points(visit):
    page = visit("playground/")
    block = Block(page, WIDGET)
    history = history_of_inputs(block)
    add_own_points(block)
    block.button("Ring").click()
    expect(history.note).to_have_text("Your own inputs are kept in History.")
    page.goto("lessons/tiny-network/")
    page.locator("a[href*='example=Bend']").click()
    expect_points(Block(page, WIDGET), 30)
    expect(history.open().texts).to_have_count(1)  # neither example is the reader's work
    expect(history.texts.get_by_role("img")).to_have_accessible_name("Points: 2")
    history.restore("Learning rate")
    expect_points(block, 2)


def test_a_drawing_survives_a_reload_and_clear(visit):
    page = visit("lessons/handwritten-digits/")
    pad = Block(page, WIDGET).element.locator("canvas")
    for key in ["Enter", "ArrowDown", "ArrowDown", "Enter"]:
        pad.press(key)
    page.reload()
    block = Block(page, WIDGET)
    has_ink = (
        "document.querySelector('.surface canvas').getContext('2d').getImageData(300, 330, 1, 1).data[3] > 0"
    )
    assert page.evaluate(has_ink)
    block.button("Clear").click()
    assert not page.evaluate(has_ink)
    history_of_inputs(block).open().restore("Draw a digit")
    assert page.evaluate(has_ink)


def test_share_gives_the_points_and_the_code_and_changes_nothing_until_they_are_taken(visit):
    block = Block(visit("playground/"), WIDGET)
    add_own_points(block)
    block.write("mine = 1")
    block.button("Share").click()
    friend = visit("playground/")
    theirs = Block(friend, WIDGET)
    theirs.element.get_by_label("Learning rate").fill("0.123")
    friend.goto(block.page.get_by_label("Link to this code").input_value())
    expect(friend.locator(".shared").get_by_role("img")).to_have_accessible_name("Points: 2")
    expect(theirs.element.get_by_label("Learning rate")).to_have_value("0.123")
    theirs.button("Use these inputs and code").click()
    expect(theirs.editor).to_have_text("mine = 1")
    expect(history_of_inputs(theirs).open().version("Learning rate: 0.123")).to_be_visible()
    expect_points(theirs, 2)


def test_a_widget_with_no_editor_shares_its_inputs(visit):
    block = Block(visit("lessons/next-letter/"), WIDGET)
    block.element.get_by_label("Your own words").fill("Oslo")
    block.button("Share").click()
    friend = visit("")
    friend.goto(block.page.get_by_label("Link to these inputs").input_value())
    friend.get_by_role("button", name="Use these inputs").click()
    expect(friend.get_by_label("Your own words")).to_have_value("Oslo")
    block.element.get_by_label("Your own words").fill("Lima")
    expect(block.page.get_by_label("Link to these inputs")).to_have_count(0)
