"""When a lesson's data changes, its page still converts, and no longer states what has become false."""

import contextlib
import shutil
import tomllib
from pathlib import Path

import pytest

from slopewise.blocks import nodes
from slopewise.blocks.questions import yes_or_no
from slopewise.blocks.sections import sections_in
from slopewise.pages.page import Page
from slopewise.pages.premises import as_it_stands
from slopewise.pages.snippets import Snippets
from slopewise.site.settings import settings_of
from tests.support.pages import convert

FOLDER = Path(__file__).with_name("changed_data")
CASES = [
    pytest.param(case, id=f"{path.stem}: {case['why']}")
    for path in sorted(FOLDER.glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["change"]
]


def right_choices(runner, place):
    """For each question that the page still asks, its right choice as the author wrote it."""
    page = Page(place, Snippets(runner, place))
    lines = as_it_stands(page, (runner.root / place).read_text(encoding="utf-8").split("\n"))
    standing = (
        node for section in sections_in(page, lines) if not section.is_outdated for node in section.nodes
    )
    return {
        question.line: choice
        for question in standing
        if isinstance(question, nodes.Question)
        for choice in question.replies
        if page.values.fill(choice, yes_or_no) == page.values.fill(question.answer, yes_or_no)
    }


def words_of(text):
    return " ".join(text.split())


@pytest.mark.parametrize("case", CASES)
def test_a_page_withdraws_what_the_new_data_makes_false(case, root, runs, tmp_path):
    place, markdown = case["page"], (root / case["page"]).read_text(encoding="utf-8")
    shutil.copytree(root / "snippets", tmp_path / "snippets")
    shutil.copy(root / "mkdocs.yml", tmp_path)
    (tmp_path / place).parent.mkdir(parents=True)
    shutil.copy(root / place, tmp_path / place)
    data = tmp_path / "snippets" / case["file"]
    text = data.read_text(encoding="utf-8")
    assert case["old"] in text
    data.write_text(text.replace(case["old"], case["new"]), encoding="utf-8")

    with contextlib.closing(settings_of(tmp_path).runner(tmp_path)) as runner:
        converted = convert(runner, place, markdown)
        assert converted.problems == []
        assert right_choices(runner, place).items() <= right_choices(runs, place).items()
    replies = (reply.decode_contents() for reply in converted.html.select("template"))
    shown = words_of(" ".join([converted.html.get_text(), *replies]))
    assert case["now_false"]
    for phrase in case["now_false"]:
        assert phrase in words_of(markdown) and phrase not in shown


def test_every_lesson_is_tried_with_other_data(root):
    lessons = {path.relative_to(root).as_posix() for path in root.glob("lessons/*.md")}
    assert {case.values[0]["page"] for case in CASES} >= lessons | {"docs/index.md"}
