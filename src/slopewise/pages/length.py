"""How long a lesson takes, estimated from what its page shows."""

import re

from bs4 import BeautifulSoup

WORDS_A_MINUTE = 120  # for study in a second language
CODE_LINES_A_MINUTE = 6
QUESTIONS_A_MINUTE = 2
MINUTES_AN_EXERCISE = 4

NOT_READ = "details:not([open]), template, svg, style, script, .headerlink, [aria-hidden], .bar, .printed"
# These are nearly all of a page's tags, and none of its words.
DRAWING, LISTING = (
    re.compile(r"<svg.*?</svg>", re.DOTALL),
    re.compile(r"(?<=<pre><code>).*?(?=</code>)", re.DOTALL),
)
TAG = re.compile(r"<[^>]*>")


def take(page: BeautifulSoup, selector: str) -> list[str]:
    """Remove what matches, so that nothing counts twice, and return the text of each match."""
    return [element.extract().get_text() for element in page.select(selector)]


def length_of(html: str) -> str:
    plain = LISTING.sub(lambda code: TAG.sub("", code[0]), DRAWING.sub("", html))
    page = BeautifulSoup(plain, "html.parser")
    exercises = len(take(page, ".exercise"))
    take(page, NOT_READ)
    questions = len(page.select(".question, .picture"))
    lines = {line.strip() for code in take(page, "pre") for line in code.split("\n")} - {""}
    words = len(page.get_text(" ").split())
    minutes = round(
        words / WORDS_A_MINUTE + len(lines) / CODE_LINES_A_MINUTE + questions / QUESTIONS_A_MINUTE
    )
    lesson = f"About {minutes} minutes" if minutes > 1 else "About a minute"
    which = "the exercise" if exercises == 1 else f"{exercises} exercises"
    return f"{lesson}, plus {exercises * MINUTES_AN_EXERCISE} for {which}" if exercises else lesson


def stated(html: str) -> str:
    """The lesson, with its length under its title."""
    return html.replace("</h1>", f'</h1><p class="length" data-search-exclude>{length_of(html)}</p>', 1)
