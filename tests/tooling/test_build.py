"""Whole builds. The failing ones use -q, under which stock MkDocs would exit 0."""

import subprocess
import sys

import psutil

from slopewise.site import assets
from tests.support.patience import COMMAND_SECONDS, wait_until

BLOCK = '```python exec="on"\n{}\n```\n'
FAULTY_PAGES = {
    "raising": (BLOCK.format("1 / 0"), "2: ZeroDivisionError"),
    "exiting": (BLOCK.format("import sys\nsys.exit(0)"), "3: SystemExit"),
    "option": ('# Title\n\n```python exce="on"\nx\n```\n', '3: there is no fence option "exce"'),
    "endless": (BLOCK.format('code("sums/open.py")'), '2: snippets/sums/open.py:1: region "a" never ends'),
    "include": (BLOCK.format('code("sums/gone.py")'), "2: snippets/sums/gone.py does not exist"),
    "snippet": (BLOCK.format('output("sums/quits.py")'), "2: snippets/sums/quits.py:1: exited early"),
    "front": ("---\ntitle: T\n---\n\n\n{{ front.x }}\n", "6: snippets/front/front.py does not"),
    "year2/sums": ("{{ learn.total }}", "1: snippets/sums/ is the folder of lessons/sums.md too"),
    "exercise": (BLOCK.format('exercise("weak/weak.py")'), "2: snippets/weak/weak.toml: its starter"),
    "spaced": ("\n\n{{ spaced.x }}\n\n\n", "3: snippets/spaced/spaced.py does not"),
    "windows": ("\ufeff---\r\ntitle: T\r\n---\r\n\r\n{{ crlf.x }}\r\n", "5: snippets/windows/crlf.py does"),
    "nested": (
        '!!! note\n\n    ??? hint\n\n        ```python exec="on"\n        code("deep.py")\n        ```\n',
        "6: snippets/nested/deep.py does not",
    ),
}


def published(course):
    """The site's files, and whatever lies beside it."""
    files = {path: path.read_bytes() for path in (course.root / "site").rglob("*") if path.is_file()}
    return files, set(course.root.iterdir())


def test_one_build_reports_every_fault_and_leaves_the_site_whole(course):
    assert course.build("-q").returncode == 0
    before = published(course)
    for name, (text, _) in FAULTY_PAGES.items():
        (course.root / f"lessons/{name}.md").parent.mkdir(exist_ok=True)
        (course.root / f"lessons/{name}.md").write_bytes(text.encode())
    course.write("snippets/sums/learn.py", "total = 6")
    course.write("snippets/weak/weak.py", "# region: answer\nx = 1\n# endregion")
    course.write("snippets/weak/weak.toml", 'starter = "x = 1"\ncheck = "x"')
    course.write("snippets/sums/open.py", "# region: a\n")
    course.write("snippets/sums/quits.py", "raise SystemExit(0)")
    course.write("snippets/sums/on_no_page.py", "int('x')")
    done = course.build("-q")
    assert done.returncode != 0
    for name, (_, message) in FAULTY_PAGES.items():
        assert f"lessons/{name}.md:{message}" in done.stdout
    assert "on_no_page.py" not in done.stdout.replace(", on_no_page.py", "")
    assert "snippets/sums/on_no_page.py:1: ValueError" in course.command("slopewise", "drift").stdout
    assert "Traceback" not in done.stdout
    assert published(course) == before


def test_broken_links_fail_with_their_lines(course):
    lines = ["---", "title: T", "---", "[a](gone.md)", "[b](../index.md#nowhere)", '<img src="lost.png">']
    course.write("lessons/sums.md", "\n".join(lines))
    done = course.build("-q")
    assert done.returncode != 0
    for line, link in enumerate(["gone.md", "../../#nowhere", "lost.png"], 4):
        assert f'lessons/sums.md:{line}: the link "{link}"' in done.stdout
    assert not list(course.root.glob("*site*"))


def test_a_warning_from_mkdocs_fails_a_quiet_build_and_says_why(course):
    course.configure(nav=["index.md", "lessons/sums.md", "gone.md"])
    done = course.build("-q")
    assert done.returncode != 0
    assert "gone.md" in done.stdout
    assert not list(course.root.glob("*site*"))


def test_a_misspelt_plugin_option_fails(course):
    course.configure(plugins=[{"slopewise": {"timeuot": 5}}, "markdown-exec"])
    for done in (course.build("-q"), course.command("slopewise", "drift")):
        assert done.returncode != 0
        assert "timeuot" in done.stdout
        assert "Traceback" not in done.stdout


def test_a_stale_record_is_a_notice_and_the_site_is_new(course):
    course.write("snippets/sums/learn.out", "4\n")
    course.write("site/old.html", "A page that has gone.")
    done = course.build()
    assert done.returncode == 0
    assert "Records are stale: snippets/sums/learn.out" in done.stdout
    assert "The total is 5." in course.html()
    assert (course.root / "snippets/sums/learn.out").read_text() == "4\n"
    assert not (course.root / "site/old.html").exists()


def test_two_builds_at_once_each_leave_a_whole_site(course):
    assert course.build("-q").returncode == 0
    whole = set(published(course)[0])
    command = [sys.executable, "-m", "mkdocs", "build", "-q"]
    builds = [subprocess.Popen(command, cwd=course.root) for _ in range(2)]
    assert [build.wait(COMMAND_SECONDS) for build in builds] == [0, 0]
    assert set(published(course)[0]) == whole


def test_a_page_that_is_left_out_has_none_of_its_snippets_run(course, tmp_path):
    course.configure(nav=["index.md", "lessons/sums.md"])
    course.write("lessons/later.md", "{{ learn.total }}")
    course.write("snippets/later/learn.py", f"open({str(tmp_path / 'ran')!r}, 'w')\ntotal = 1")
    assert course.build("-q").returncode == 0 and not (tmp_path / "ran").exists()


def test_a_damaged_cache_of_the_browsers_files_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(assets, "call", lambda *_: None)

    def built():
        return assets.built("scripts", lambda work, out: (out / "main.js").write_text("whole"), [])

    for damage in (lambda file: file.unlink(), lambda file: file.write_text("wh")):
        damage(built() / "main.js")
        assert (built() / "main.js").read_text() == "whole"


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_killed_build_leaves_no_folder_and_no_process(course, tmp_path):
    started = tmp_path / "started"
    sleeper = f"open({str(started)!r}, 'w'); import time; time.sleep({COMMAND_SECONDS})"
    course.write(
        "snippets/sums/learn.py",
        f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {sleeper!r}])",
    )
    course.write(".site-site/left.html", "From a build that was killed as it wrote.")
    build = psutil.Popen([sys.executable, "-m", "mkdocs", "build"], cwd=course.root, stderr=subprocess.PIPE)
    while b"Building documentation" not in build.stderr.readline():
        assert build.poll() is None
    wait_until(started.exists)
    family = build.children(recursive=True)
    build.kill()
    assert len(family) >= 3
    wait_until(lambda: list(filter(is_alive, family)), lambda alive: not alive)
    assert not list(course.root.glob(".site*"))
