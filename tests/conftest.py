"""Two things to test: the real course, and a two-page one in a temporary folder."""

import contextlib
import functools
import io
import pickle
import runpy
import subprocess
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import hypothesis
import nbclient
import nbformat
import pytest
import yaml
from filelock import FileLock

from slopewise.site.settings import settings_of
from tests.support import pages
from tests.support.patience import COMMAND_SECONDS, STEP_SECONDS

ROOT = Path(__file__).resolve().parent.parent

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=60,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")

# A browser, an install, the whole course built, and a Jupyter kernel.
SLOW_FIXTURES = {"playwright", "install", "site", "run_notebook", "with_cell"}


def pytest_itemcollected(item):
    """`nox -s quick` leaves out each test that needs a slow fixture, even by way of another."""
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def once(request, tmp_path_factory):
    """once(name, make) is make(an empty folder), worked out by the first xdist worker that asks."""
    own = tmp_path_factory.getbasetemp()
    # Without xdist, the folder above is shared with earlier runs of pytest.
    shared = own.parent if hasattr(request.config, "workerinput") else own

    def made_once(name, make):
        stored = shared / f"{name}.pickle"
        with FileLock(shared / f"{name}.lock"):
            if not stored.exists():
                stored.write_bytes(pickle.dumps(make(tmp_path_factory.mktemp(name))))
        return pickle.loads(stored.read_bytes())

    return made_once


@pytest.fixture(scope="session")
def runs():
    """runs["snippets/taxi_fare/learn.py"] is that snippet's run. It is made when a test first asks for it."""
    with contextlib.closing(settings_of(ROOT).runner(ROOT)) as runner:
        yield runner


@pytest.fixture(scope="session")
def lesson_page(runs):
    """lesson_page("taxi_fare") is that lesson, converted. The manual has one exercise too."""

    def converted(folder):
        place = "docs/authors/doing.md" if folder == "writing" else f"lessons/{folder.replace('_', '-')}.md"
        page = pages.convert(runs, place, (ROOT / place).read_text(encoding="utf-8"))
        assert page.problems == []
        return page

    return functools.cache(converted)


@pytest.fixture(scope="session")
def values(runs):
    """values("taxi_fare/learn.py").w is what a page would be given; .printed is the output."""

    def values_of(file):
        run = runs[f"snippets/{file}"]
        assert run.failure is None
        return SimpleNamespace(**run.values | {"printed": run.output()})

    return values_of


@pytest.fixture(scope="session")
def load():
    """load("taxi_fare/learn.py").gradient is the snippet's own function."""

    def load_snippet(file):
        path = ROOT / "snippets" / file
        with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(io.StringIO()):
            patch.syspath_prepend(path.parent)
            patch.setattr(sys, "argv", [str(path)])
            try:
                return SimpleNamespace(**runpy.run_path(str(path)))
            finally:
                for neighbour in path.parent.glob("*.py"):
                    sys.modules.pop(neighbour.stem, None)

    return load_snippet


@pytest.fixture(scope="session")
def site(once):
    """The real course, built. Every worker reads this one copy, so no test may write in it."""

    def build(folder):
        command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", folder / "site"]
        subprocess.run(command, cwd=ROOT, check=True)
        return folder / "site"

    return once("site", build)


@pytest.fixture
def run_notebook(tmp_path):
    """Run a notebook's JSON on a plain kernel, in an empty folder."""

    def run(text):
        notebook = nbformat.reads(text, nbformat.NO_CONVERT)
        nbformat.validate(notebook)
        nbclient.execute(notebook, cwd=str(tmp_path), timeout=COMMAND_SECONDS, startup_timeout=STEP_SECONDS)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        return SimpleNamespace(
            printed="".join(output.get("text", "") for output in outputs),
            figures=sum(output.output_type == "display_data" for output in outputs),
            prose="\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown"),
        )

    return run


class Course:
    """A home page and lessons/sums.md, with the real course's settings."""

    def __init__(self, root):
        self.root = root
        self.config = yaml.safe_load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
        del self.config["nav"]
        self.config["plugins"][0]["slopewise"]["timeout"] = COMMAND_SECONDS
        self.configure()
        self.write("docs/index.md", "# Home\n")
        self.write("lessons/sums.md", "# Sums\n\nThe total is {{ learn.total }}.\n")
        self.write("snippets/sums/learn.py", "total = 2 + 3\nprint(total)\n")

    def configure(self, **settings):
        self.config |= settings
        self.write("mkdocs.yml", yaml.safe_dump(self.config))

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(textwrap.dedent(text), encoding="utf-8")

    def command(self, program, *arguments):
        """The finished process, with stderr merged into .stdout."""
        command = [Path(sys.executable).with_name(program), *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(command, cwd=self.root, encoding="utf-8", timeout=COMMAND_SECONDS, **pipes)

    def build(self, *arguments):
        return self.command("mkdocs", "build", *arguments)

    def html(self, page="lessons/sums"):
        return (self.root / "site" / page / "index.html").read_text(encoding="utf-8")


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "course")
