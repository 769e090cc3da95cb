"""What a press has to say is seen from the button, is true of the run, and goes when the code changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.support.loops import LOOP

TAXI = "lessons/taxi-fare/"


@pytest.mark.parametrize("width", [360, 1280])
def test_the_result_of_a_long_program_is_seen_from_its_first_lines(visit, width):
    block = Block(visit(TAXI, width=width))
    block.editor.locator(".line").nth(3).click()
    expect(block.button("Run")).to_be_in_viewport(ratio=1)
    block.run()
    expect(block.status).to_be_in_viewport(ratio=1)
    expect(block.log).not_to_be_in_viewport()
    block.element.get_by_role("button", name="7 km: €10.50").click()
    expect(block.log).to_be_in_viewport()
    block.run("x = 1\n" * 60 + "print(y)\n" + "x = 1\n" * 60)
    for shown in (block.status, block.element.locator(".wrong")):
        expect(shown).to_be_in_viewport(ratio=0.9)
    assert block.finished().startswith("NameError on line 61: name 'y' is not defined")


def test_a_verdict_on_pasted_code_is_seen_on_a_phone(visit):
    block = Block(visit("clinic/", width=360))
    block.run(LOOP.replace("-=", "+=") + "# a note\n" * 20)
    expect(block.status).to_be_in_viewport(ratio=0.99)


def test_a_message_goes_with_the_code_that_it_was_about(visit, values):
    page = visit(TAXI)
    program, exercise = Block(page), Block(page, "[data-component=exercise]")
    for block, code, said in (
        (program, "print(y)", "NameError"),
        (exercise, exercise.task()["solution"], "Correct"),
    ):
        for undo in (lambda b: b.editor.press("#"), lambda b: b.button("Reset").click()):
            block.run(code)
            assert said in block.finished()
            undo(block)
            expect(block.status).to_be_empty()
            expect(block.element).not_to_contain_class("right")
    assert program.log.text_content() == values("taxi_fare/learn.py").printed
    held = []
    page.route("**/numpy.bin", lambda route: held.append(route))
    program.write("import numpy\nprint(y)")
    with page.expect_request("**/numpy.bin"):
        program.button("Run").click()
    program.editor.press("#")
    held[0].continue_()
    assert "You changed the code" in program.finished()


def test_a_run_that_does_not_learn_says_so(visit, runs):
    block, code = Block(visit(TAXI)), runs["snippets/taxi_fare/learn.py"].text
    for rate, said in {"0.0234": "The loss grew.", "1 / 43": "where it began", "0.023": "Finished."}.items():
        block.run(code.replace("rate = 0.01", f"rate = {rate}"))
        assert said in block.finished()
    block.run("losses = [0.5**n * 100 + 1.02**n for n in range(50)]")
    assert "The loss grew." in block.finished()
    block.run("losses = [9, 4, 2, 1, 1.2, 0.9, 1.1, 1, 1.3, 1.4]")
    assert block.finished() == "Finished."


@pytest.mark.parametrize(
    ("lesson", "across", "log"),
    [
        ("taxi-fare", "step", False),
        ("delivery-time", "epoch", True),
        ("pizza-price", "iteration", True),
        ("batches-and-momentum", "epoch", False),
    ],
)
def test_a_chart_counts_as_its_lesson_does_and_is_not_hidden_along_the_axes(visit, lesson, across, log):
    block = Block(visit(f"lessons/{lesson}/"))
    block.run()
    expect(block.loss_chart.locator("svg > text").first).to_have_text(across)
    expect(block.element.get_by_label("Log scale: equal")).to_be_checked(checked=log)


def test_a_long_verdict_leaves_a_short_answer_in_sight(visit):
    block = Block(visit("clinic/", width=360))
    block.write(LOOP.replace("-=", "+="))
    block.element.evaluate("(block) => block.scrollIntoView(false)")
    block.run()
    code, bar = block.editor.bounding_box(), block.element.locator(".bar").bounding_box()
    assert code["y"] > 0 and code["y"] + code["height"] <= bar["y"] + 1
    expect(block.status).to_be_in_viewport(ratio=0.99)


def test_a_slip_from_school_maths_or_pasted_text_gets_its_own_advice(visit):
    block = Block(visit(TAXI))
    for code, advice in {
        "print(“hi”)": "straight quotes",
        "x = 3 × 4": "Write * to multiply",
        "x =\xa01": "Type this line again",
        "x = 0,01": "takes a point",
        "x = 4.5^2": "write **",
        "x = 2(3)": "write * before",
    }.items():
        block.run(code)
        assert advice in block.finished()


def test_reset_stops_the_code_that_it_removes(visit):
    block = Block(visit(TAXI))
    block.write("while True:\n    pass")
    block.button("Run").click()
    block.button("Reset").click()
    assert block.finished() == "Stopped."
