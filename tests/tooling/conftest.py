"""Ways to run snippets and convert a page without the cost of a whole build."""

from types import SimpleNamespace

import markdown_exec
import pytest
from bs4 import BeautifulSoup
from markdown import Markdown

from slopewise.pages.extension import CourseExtension
from slopewise.pages.page import Page, Site
from slopewise.pages.snippets import Snippets
from slopewise.running.runner import Runner
from tests.support.patience import COMMAND_SECONDS


@pytest.fixture(scope="session")
def run_snippets(tmp_path_factory):
    """A finished runner for files (text or bytes, by name) in snippets/sums/."""

    runners = []

    def run(files, timeout=COMMAND_SECONDS, **settings):
        root = tmp_path_factory.mktemp("course")
        (root / "snippets/sums").mkdir(parents=True)
        for name, text in files.items():
            (root / "snippets/sums" / name).parent.mkdir(exist_ok=True)
            (root / "snippets/sums" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        runner = Runner(root, timeout=timeout, **settings)
        runner.finish()
        runners.append(runner)
        return runner

    yield run
    for runner in runners:
        runner.close()


@pytest.fixture(scope="session")
def convert():
    """Markdown as lessons/sums.md: its parsed .html, and its .problems as a build words them."""

    def convert_page(runner, text):
        page = Page("lessons/sums.md", Snippets(runner, "lessons/sums.md"), site=Site(modules={"math"}))
        extension = CourseExtension(page)
        others = ["admonition", "attr_list", "tables", "toc", "pymdownx.superfences"]
        markdown_exec.markdown_config.save(others, {})
        html = BeautifulSoup(Markdown(extensions=[*others, extension]).convert(text), "html.parser")
        problems = [f"{place}: {cause}" for cause, place in page.problems.items()]
        problems += [proof.result().failure for _, proof in page.proofs if proof.result().failure]
        return SimpleNamespace(html=html, problems=problems)

    return convert_page
