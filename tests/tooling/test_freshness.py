"""A published build reuses nothing, and the preview only what it can vouch for."""

import contextlib
import os
import py_compile
import re
import sqlite3
import subprocess
import sys
from http.client import HTTPConnection

import psutil
import pytest

from slopewise.running.runner import Runner
from tests.support.patience import COMMAND_SECONDS, STEP_SECONDS, wait_until
from tests.support.server import free_port

# A stamp is new on each run, so it tells which snippets ran.
STAMP = "\nimport uuid\nstamp = uuid.uuid4().hex\n"
SNIPPETS = {
    "learn": "total = 1",
    "double": "from learn import total\nvalue = 2 * total",
    "reader": "from pathlib import Path\nvalue = (Path(__file__).parent / 'fares.csv').read_text()",
    "alone": "value = 1",
}
PAGE = "Prose 1: {{ double.value }} {{ reader.value }} {{ alone.value }}.\n\n" + " ".join(
    f"{name}={{{{ {name}.stamp }}}}" for name in SNIPPETS
)
EDITS = [
    ("lessons/sums.md", set(), "Prose 7: 2 1 1."),
    ("snippets/sums/alone.py", {"alone"}, "Prose 7: 2 1 7."),
    ("snippets/sums/learn.py", {"learn", "double"}, "Prose 7: 14 1 7."),
    ("snippets/sums/fares.csv", set(SNIPPETS), "Prose 7: 14 7 7."),
]


@pytest.fixture
def course(course):
    for name, text in SNIPPETS.items():
        course.write(f"snippets/sums/{name}.py", text + STAMP)
    course.write("snippets/sums/fares.csv", "1")
    course.write("lessons/sums.md", PAGE)
    return course


def edit(path):
    path.write_bytes(path.read_bytes().replace(b"1", b"7", 1))


def rerun(before, after):
    stamps = {name: rf"{name}=(\w+)" for name in SNIPPETS}
    return {
        name for name, stamp in stamps.items() if re.search(stamp, before)[1] != re.search(stamp, after)[1]
    }


def test_a_published_build_runs_everything_and_sees_an_included_file(course):
    course.configure(markdown_extensions=[*course.config["markdown_extensions"], "pymdownx.snippets"])
    course.write("docs/index.md", '--8<-- "note.txt"')
    pages = []
    for note in ("An old note", "A new note"):
        course.write("note.txt", note)
        assert course.build("-q").returncode == 0 and note in course.html("")
        pages.append(course.html())
    assert rerun(*pages) == set(SNIPPETS)


def store(path, number):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute(f"pragma user_version = {number}")


def quietly_write(path, number):
    """With the size and time that it had."""
    before = path.stat() if path.exists() else None
    path.write_text(f"number = {number}")
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    elif path.suffix == ".py":
        py_compile.compile(path)  # as the author's own `python` would


# How a snippet reads, the file from the course's root, and how to change that.
READERS = {
    "sqlite": (
        "import sqlite3\nprint(*sqlite3.connect('../../a.db').execute('pragma user_version'))",
        "a.db",
        store,
    ),
    "glob": ("import glob\nprint(max(glob.glob('../../more/*')))", "more/{}", quietly_write),
    "size": (
        "import os\nprint(os.stat('own/a').st_size)",
        "snippets/sums/own/a",
        lambda p, n: p.write_text("x" * n),
    ),
    "process": (
        "import subprocess, sys\n"
        "print(subprocess.check_output([sys.executable, '-c', 'print(*open(\"../../a\"))']))",
        "a",
        quietly_write,
    ),
    "package": (
        "import sys\nsys.path.append('../..')\nimport own\nprint(own.number)",
        "own/__init__.py",
        quietly_write,
    ),
}


@pytest.mark.parametrize("kind", READERS)
def test_the_preview_sees_every_kind_of_input(tmp_path, kind):
    code, name, change = READERS[kind]
    (tmp_path / "snippets/sums").mkdir(parents=True)
    (tmp_path / "snippets/sums/learn.py").write_text(code)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    change(tmp_path / name.format(1), 1)
    with contextlib.closing(Runner(tmp_path, timeout=COMMAND_SECONDS)) as runner:
        assert "1" in runner["snippets/sums/learn.py"].output()
        change(tmp_path / name.format(7), 7)
        runner.refresh()
        assert "7" in runner["snippets/sums/learn.py"].output()


@contextlib.contextmanager
def serving(course, log):
    address = f"127.0.0.1:{free_port()}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    scratch = os.environ | {"TMPDIR": str(log.parent)}
    with log.open("w") as file:
        server = psutil.Popen(command, cwd=course.root, env=scratch, stdout=file, stderr=subprocess.STDOUT)

    def page():
        with contextlib.closing(HTTPConnection(address, timeout=STEP_SECONDS)) as connection:
            connection.request("GET", "/lessons/sums/")
            return connection.getresponse().read().decode()

    try:
        wait_for("Serving on", log.read_text)
        yield page
    finally:
        for process in [*server.children(recursive=True), server]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()


def wait_for(part, read):
    return wait_until(read, lambda text: part in text)


def test_the_preview_follows_edits_and_recovers_from_a_failure(course, tmp_path):
    log = tmp_path / "serve.log"
    with serving(course, log) as page:
        before = page()
        for name, dependants, sentence in EDITS:
            edit(course.root / name)
            after = wait_for(sentence, page)
            assert rerun(before, after) == dependants
            before = after
        course.write("snippets/sums/alone.py", "1 / 0")
        wait_for("lessons/sums.md:1: snippets/sums/alone.py:1: ZeroDivisionError", log.read_text)
        wait_for("snippets/sums/alone.py:1: ZeroDivisionError", page)
        course.write("snippets/sums/alone.py", "value = 9" + STAMP)
        assert rerun(before, wait_for("Prose 7: 14 7 9.", page)) == {"alone"}


def test_the_preview_serves_a_page_without_waiting_for_another_and_then_catches_up(course, tmp_path):
    go = tmp_path / "go"
    course.write("lessons/slow.md", "# Slow\n\n{{ learn.total }} {{ learn.missing }}")
    course.write(
        "snippets/slow/learn.py",
        f"import os, time\nwhile not os.path.exists({str(go)!r}):\n    time.sleep(0.05)\ntotal = 1",
    )
    with serving(course, log := tmp_path / "serve.log") as page:
        assert "Prose 1" in page()
        go.touch()
        wait_for('lessons/slow.md:3: snippets/slow/learn.py has no value "missing"', log.read_text)


def test_the_preview_reuses_no_page_that_reads_for_itself(course, tmp_path):
    course.write("note.txt", "Note 1.")
    course.write("lessons/sums.md", '```python exec="on"\nprint(open("note.txt").read())\n```')
    with serving(course, tmp_path / "serve.log") as page:
        assert "Note 1." in page()
        edit(course.root / "note.txt")
        course.write("docs/index.md", "# Another page")
        wait_for("Note 7.", page)


def test_the_preview_keeps_a_run_that_imports_libraries(run_snippets):
    runner = run_snippets({"learn.py": "import sklearn.linear_model, matplotlib.pyplot\n"})
    first = runner["snippets/sums/learn.py"]
    (runner.root / "snippets/sums/learn.out").write_text("A record is no input.")
    runner.refresh()
    assert runner["snippets/sums/learn.py"] is first
