import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.browsers import ready, stop_clock

SHOWN_PARTS = """(picture) => [...picture.querySelectorAll("[data-part]")]
  .filter((part) => part.style.display !== "none").map((part) => Number(part.dataset.part))"""
DOT_PLACE = """(picture, part) => {
  const dot = picture.querySelector(`[data-part="${part}"] use`);
  return [dot.x.baseVal.value, dot.y.baseVal.value];
}"""


def drag(picture, share):
    """The frame that the slider lands on."""
    slider, mouse = picture.get_by_role("slider"), picture.page.mouse
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.down()
    mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2, steps=4)
    mouse.up()
    return int(slider.input_value())


@pytest.mark.pages_with(r"^ *(slider|replay)\(")
def test_dragging_shows_the_frames_and_captions_that_python_made(visit, path, runs):
    asked = []

    def before(page):
        page.on("request", lambda request: asked.append(request.url))
        # Otherwise the first slide fetches Python ahead, for the page's other blocks.
        page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")

    page = visit(path, before)
    pictures = page.locator(".picture").all()
    assert pictures
    for name in [picture.get_attribute("data-drawn-by") for picture in pictures]:
        picture = ready(page, f"[data-drawn-by='{name}']")
        (film,) = (figure for figure in runs[name].figures if figure.frames)
        landed = set()
        for share in (0, 0.3, 0.7, 1):
            landed.add(frame := drag(picture, share))
            assert picture.locator(".now").text_content() == runs[name].values["captions"][frame]
            assert set(picture.evaluate(SHOWN_PARTS)) == set(film.frames[frame])
        assert len(landed) == 4
    assert not [url for url in asked if url.endswith(".bin")]


def test_a_moving_dot_is_where_the_numbers_put_it(visit, values):
    picture, degrees = ready(visit("authors/doing/"), ".picture"), values("writing/tea.py").degrees
    frames = [drag(picture, share) for share in (0, 0.2, 0.5, 1)]
    across, down = np.transpose([picture.evaluate(DOT_PLACE, frame) for frame in frames])
    assert np.corrcoef(across, frames)[0, 1] > 0.999999
    assert np.corrcoef(down, [degrees[frame] for frame in frames])[0, 1] < -0.999999


def test_a_slider_works_by_touch_and_keyboard_without_moving_the_page(visit):
    picture = ready(visit("authors/doing/", width=360, has_touch=True), ".picture")
    slider, height = picture.get_by_role("slider"), picture.bounding_box()["height"]
    slider.tap(position={"x": 2, "y": 15})
    expect(picture.locator(".now")).to_contain_text("Minute 0")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", picture.locator(".now").inner_text())
    expect(picture.locator(".now")).to_contain_text("Minute 1")
    assert picture.bounding_box()["height"] == height


def test_without_scripts_a_picture_is_one_still_frame(visit):
    picture = visit("authors/doing/", java_script_enabled=False).locator(".picture")
    expect(picture.locator("[data-part]")).to_have_count(1)
    assert picture.locator("[data-part] use").bounding_box()["width"] > 0
    expect(picture.locator(".now")).to_contain_text("Minute 3")
    expect(picture.get_by_role("slider")).to_be_hidden()


def test_a_replay_steps_plays_and_pauses_and_marks_the_running_line(visit, values):
    page = visit("lessons/delivery-time/", before=stop_clock)
    picture = ready(page, ".picture:has(.step)")
    slider, film = picture.get_by_role("slider"), values(picture.get_attribute("data-drawn-by")[9:])
    slider.press("Home")
    for frame in range(1, 6):
        picture.get_by_role("button", name="Step").click()
        expect(picture.locator(".now")).to_have_text(film.captions[frame])
        expect(picture.locator("[aria-current=step]")).to_contain_text(film.running[frame])
    picture.get_by_role("button", name="Back").click()
    page.clock.run_for(20_000)
    expect(slider).to_have_value("4")
    picture.get_by_role("button", name="Play").click()
    page.clock.run_for(20_000)
    picture.get_by_role("button", name="Pause").click()
    paused_at = slider.input_value()
    page.clock.run_for(20_000)
    assert int(paused_at) > 4 and slider.input_value() == paused_at


def test_a_replay_is_slower_for_a_reader_who_wants_less_motion(visit):
    def frames_played(motion):
        page = visit("lessons/pizza-price/", before=stop_clock, reduced_motion=motion)
        picture = ready(page, ".picture")
        picture.get_by_role("slider").press("Home")
        picture.get_by_role("button", name="Play").click()
        page.clock.run_for(30_000)
        return int(picture.get_by_role("slider").input_value())

    assert frames_played("reduce") < frames_played("no-preference")
