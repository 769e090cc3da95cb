"""Ways to run snippets and convert a page without the cost of a whole build."""

import pytest

from slopewise.running.runner import Runner
from tests.support import pages
from tests.support.patience import COMMAND_SECONDS


@pytest.fixture(scope="session")
def run_snippets(tmp_path_factory):
    """A runner for files (text or bytes, by name) in snippets/sums/."""

    runners = []

    def run(files, timeout=COMMAND_SECONDS, **settings):
        root = tmp_path_factory.mktemp("course")
        (root / "snippets/sums").mkdir(parents=True)
        for name, text in files.items():
            (root / "snippets/sums" / name).parent.mkdir(exist_ok=True)
            (root / "snippets/sums" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        runner = Runner(root, timeout=timeout, **settings)
        runners.append(runner)
        return runner

    yield run
    for runner in runners:
        runner.close()


@pytest.fixture(scope="session")
def convert():
    """Markdown as lessons/sums.md: its parsed .html, and its .problems as a build words them."""

    return lambda runner, text: pages.convert(runner, "lessons/sums.md", text, frozenset({"math", "random"}))
