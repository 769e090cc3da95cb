import pytest
from playwright.sync_api import expect

from tests.support.browsers import ready, stop_clock


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1280, 800)])
def test_the_first_screen_holds_the_whole_picture(visit, width, height):
    page = visit("", before=lambda page: page.set_viewport_size({"width": width, "height": height}))
    expect(page.locator(".picture")).to_be_in_viewport(ratio=1)


def test_the_button_plays_the_guesses_of_lesson_2_until_the_visitor_slides(visit, values):
    page = visit("", before=stop_clock)
    picture, learn = ready(page, ".picture"), values("taxi_fare/learn.py")
    slider, caption = picture.get_by_role("slider"), picture.locator(".now")
    picture.get_by_role("button").click()
    expect(caption).to_contain_text(f"guess 1 is €{learn.guesses[0]:.2f}")
    page.clock.run_for(20_000)
    expect(caption).to_contain_text(f"guess 6 is €{learn.guesses[5]:.2f}")
    slider.press("ArrowRight")
    slider.press("ArrowLeft")
    expect(caption).to_contain_text("No price fits better")
    picture.get_by_role("button").click()
    slider.press("End")
    page.clock.run_for(20_000)
    expect(caption).to_contain_text("Can you make it smaller?")


def test_carry_on_leads_to_the_first_unfinished_lesson(visit, root):
    page, count = visit(""), len(list(root.glob("lessons/*.md")))
    expect(page.locator(".progress")).to_contain_text(f"0 of {count} finished")
    for lesson in ("the-learning-loop", "loss-landscape"):
        page.goto(f"lessons/{lesson}/")
        page.get_by_label("I have finished this lesson").check()
    page.goto(".")
    expect(page.locator(".progress")).to_contain_text(f"2 of {count} finished")
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_url("**/lessons/taxi-fare/")
