"""The words and addresses by which Your work names a reader's entries."""

from slopewise.blocks.widgets import field, surface
from slopewise.site.block_list import places_in

HEADING = '<h2 id="try">Try <code>it</code><a class="headerlink" href="#try">¶</a></h2>'


def test_an_exercise_is_named_by_its_lesson_number_and_title():
    box = '<div class="admonition exercise">\n<p class="admonition-title">3. A jam</p>'
    html = f'{HEADING}{box}<div class="question" role="group" data-live="jam"></div></div>'
    assert dict(places_in(html, "2. The fare", "fare/")) == {
        "jam": {"title": "The fare, exercise 3: A jam", "address": "fare/#try"}
    }


def test_a_widgets_inputs_have_the_labels_that_its_page_shows():
    inputs = surface("strokes", "pad", "Draw", "") + field("own", "textarea", "Your words", {})
    html = (
        f'{HEADING}<div class="live" data-component="widget" data-live="pad.py">{inputs}<div class="shown">'
    )
    assert dict(places_in(html, "Digits", "digits/"))["pad.py?inputs"] == {
        "title": "Digits: your inputs under “Try it”",
        "address": "digits/#try",
        "labels": {"strokes": "Draw", "own": "Your words"},
    }
