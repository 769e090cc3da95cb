"""The real course, beside release 0.2.0 building its own: a whole build, a shortened one, and the preview."""

import os
import re
import shutil
import subprocess
import tarfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from benchmarks.authoring import edit_code, edit_prose, median_wait, previewing, seconds_until_served
from benchmarks.timing import ROOT, SCRIPTS, against, seconds_of
from slopewise.new_course import MANUAL_IN_NAV

RELEASE = "5ca8d64"
PARTS = ("docs", "lessons", "snippets", "src", "mkdocs.yml")
AFTER_LESSON_6 = re.compile(r"      - 7\. .*(?=  - Reference cards)", re.DOTALL)
LAST_LINE = 'print(f"{ride} km: €{fare:.2f}")'
TARGETS = {
    "a build": 2.5,
    "a build of lessons 1 to 6 and the cards": None,
    "the preview's first page, lesson 2": 10,
    "prose saved, to the page": 5,
    "a snippet saved, to the page": 3,
}


def copy_of_release(root: Path) -> None:
    archive = root.with_suffix(".tar")
    subprocess.run(["git", "archive", "--output", archive, RELEASE, *PARTS], cwd=ROOT, check=True)
    with tarfile.open(archive) as packed:
        packed.extractall(root, filter="data")


def copy_of_today(root: Path) -> None:
    root.mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, root / part)


@contextmanager
def with_config(root: Path, config: str) -> Iterator[None]:
    whole = (root / "mkdocs.yml").read_bytes()
    (root / "mkdocs.yml").write_text(config, encoding="utf-8")
    yield
    (root / "mkdocs.yml").write_bytes(whole)


def waits(root: Path) -> Iterator[float]:
    """In the order of TARGETS."""
    warm_up = "from slopewise.site import assets; assets.course(), assets.python()"
    seconds_of(SCRIPTS / "python", "-c", warm_up, cwd=root)  # made once for an installation, not for a build
    yield seconds_of(SCRIPTS / "mkdocs", "build", cwd=root)
    config = AFTER_LESSON_6.sub("", (root / "mkdocs.yml").read_text(encoding="utf-8"))
    with with_config(root, MANUAL_IN_NAV.sub("", config)):
        yield seconds_of(SCRIPTS / "mkdocs", "build", cwd=root)
    started = time.perf_counter()
    with previewing(root) as origin:
        address = f"{origin}/lessons/taxi-fare/"
        seconds_until_served(address, "three taxi receipts")
        yield time.perf_counter() - started
        # An author who has worked for a while has a preview that holds every page.
        for page in re.findall(r": ([\w/-]+)\.md", (root / "mkdocs.yml").read_text(encoding="utf-8")):
            seconds_until_served(f"{origin}/{page}/".replace("/index/", "/"), "</html>")
        seconds_until_served(address, "</html>")
        yield median_wait(address, root / "lessons/taxi-fare.md", edit_prose)
        yield median_wait(address, root / "snippets/taxi_fare/learn.py", partial(edit_code, after=LAST_LINE))


def measure(folder: Path) -> Iterator[str]:
    times = []
    for name, make in (("today", copy_of_today), ("release", copy_of_release)):
        make(root := folder / name)
        with patch.dict(os.environ, PYTHONPATH=str(root / "src")):
            times.append(list(waits(root)))
    for (what, target), ours, theirs in zip(TARGETS.items(), *times):
        yield against(what, ours, theirs, target)
