"""Says where each editor, question and widget is, in the words that a reader knows it by."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html import unescape
from typing import Any

from mkdocs.structure.pages import Page

from slopewise.site.exercise_list import exercises_in

PATH = "assets/blocks.json"
BLOCK = re.compile(r'<div [^>]* data-live="(?P<name>[^"]*)"')
HEADING = re.compile(r'<h[23] id="(?P<id>[^"]*)"[^>]*>(?P<text>.*?)(?:<a class="headerlink"|</h[23]>)')
SURFACE = re.compile(r'data-name="(?P<name>[^"]*)" data-type="\w+"><b>(?P<label>[^<]*)</b>')
FIELD = re.compile(r'<label>(?P<label>[^<]*) <\w+ name="(?P<name>[^"]*)"')
NUMBER = re.compile(r"^(\d+)\. ")


def labels_in(widget: str) -> dict[str, str]:
    inputs = [*SURFACE.finditer(widget), *FIELD.finditer(widget)]
    return {unescape(found["name"]): unescape(found["label"]) for found in inputs}


def exercise_title(page_title: str, title: str) -> str:
    if NUMBER.match(title):
        return page_title + NUMBER.sub(r", exercise \1: ", title)
    return f"{page_title}: {title}"


def places_in(html: str, page_title: str, url: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The name and place of each entry that the page can store. A widget has a second, for its inputs."""
    page_title = NUMBER.sub("", page_title)
    exercises = {exercise["name"]: exercise["title"] for exercise in exercises_in(html)}
    for block in BLOCK.finditer(html):
        name, address, under = unescape(block["name"]), url, ""
        if headings := list(HEADING.finditer(html, 0, block.start())):
            address = f"{url}#{headings[-1]['id']}"
            under = f" under “{unescape(re.sub(r'<[^>]*>', '', headings[-1]['text']))}”"
        if 'data-component="widget"' in block[0]:
            labels = labels_in(html[block.end() :].partition('<div class="shown">')[0])
            title = f"{page_title}: your inputs{under}"
            yield f"{name}?inputs", {"title": title, "address": address, "labels": labels}
        if name in exercises:
            title = exercise_title(page_title, exercises[name])
        elif 'class="question"' in block[0]:
            title = f"{page_title}: the question{under}"
        else:
            title = f"{page_title}: the code{under}"
        yield name, {"title": title, "address": address}


def as_json(pages: Iterable[Page]) -> str:
    """In the order given. A title that is used again gets a number."""
    places: dict[str, dict[str, Any]] = {}
    uses: Counter[str] = Counter()
    for page in pages:
        for name, place in places_in(page.content or "", str(page.title), page.url):
            uses[place["title"]] += 1
            if (count := uses[place["title"]]) > 1:
                place["title"] += f" ({count})"
            places.setdefault(name, place)
    return json.dumps(places)
