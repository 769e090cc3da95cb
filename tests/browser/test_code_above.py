"""In the browser, a block carries on from the code above it, as the reader has it now."""

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block

TAXI = "lessons/taxi-fare/"


def block(page, name):
    return Block(page, f"[data-live$='{name}']")


def test_a_changed_listing_reaches_the_blocks_below_and_they_say_so(visit):
    page = visit(TAXI)
    block(page, "learn.py#data").write("km = [2, 5, 10]\nprice = [4, 10, 20]")
    page.reload()
    loss = block(page, "pieces.py#loss")
    label = loss.element.locator(".label")
    expect(label).to_have_text("Output, before your changes above")
    assert loss.run().startswith("w = 0: loss = 172.00\nw = 1: loss = 43.00")
    expect(label).to_have_text("Your output")
    expect(loss.status).to_contain_text("This used your changes above.")
    whole = block(page, "taxi_fare/learn.py")
    assert "7 km: €10.50" in whole.run() and "did not use your changes above" in whole.finished()
    loss.button("Show that code").click()
    data = block(page, "learn.py#data")
    expect(data.editor).to_be_focused()
    data.button("Reset").click()
    expect(loss.status).to_be_empty()
    assert loss.run().startswith("w = 0: loss = 96.75") and loss.finished() == "Finished."


@pytest.mark.parametrize("name", ["pieces.py#step", "stop_early.py#loop"])
def test_a_piece_says_when_too_large_a_rate_makes_its_loss_grow(visit, name):
    piece = block(visit(TAXI), name)
    piece.run(f"learning_rate = 0.1\n{piece.part()['code']}")
    assert piece.finished().startswith("The loss grew.")


def test_an_error_above_is_not_blamed_on_the_block_that_was_run(visit):
    page = visit(TAXI)
    block(page, "learn.py#predict").write("def predict(w, distance)\n    return 0")
    loss = block(page, "pieces.py#loss")
    assert 'File "learn.py#predict above", line 1' in loss.run()
    assert loss.finished().startswith("This did not run, because code above it failed. SyntaxError")
    expect(loss.element.locator(".wrong")).to_have_count(0)


def test_a_piece_behind_a_question_runs_once_it_is_edited(visit):
    piece = visit(TAXI).locator("[data-live$='pieces.py#step']")
    piece.locator("code .line").first.click()
    piece.get_by_role("button", name="Run", exact=True).click()
    expect(piece.get_by_role("log")).to_be_visible()
    expect(piece.get_by_role("status")).to_have_text("Finished.")


def test_the_pad_reads_with_the_network_that_the_reader_trained(visit):
    page = visit("lessons/handwritten-digits/")
    pad, training = block(page, "pad.py"), block(page, "learn.py#run")
    for key in ("Enter", *["ArrowDown"] * 6, "Enter"):
        pad.element.locator("canvas").press(key)

    def chances():
        pad.element.locator(".run").click()
        expect(pad.status).to_contain_text("reads this as")
        return pad.element.locator(".bars").inner_text()

    ours = chances()
    training.write(training.part()["code"].replace("neurons=32", "neurons=2"))
    expect(pad.element.locator(".bars")).to_have_count(0)
    assert chances() != ours
    expect(pad.status).to_contain_text("This used your changes above.")
