"""An author's other two waits: the live preview, and the drift check."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.courses import generate
from benchmarks.timing import SCRIPTS, against, alone, median_of, seconds_of
from tests.support.server import free_port

LESSONS = 13
PATIENCE = 300
SAVES = 7
POLLING = 0.5  # seconds from one look at the files by MkDocs to the next


def seconds_until_served(address: str, text: str) -> float:
    started, opener = time.perf_counter(), build_opener(ProxyHandler({}))
    while time.perf_counter() - started < PATIENCE:
        with contextlib.suppress(OSError), opener.open(address) as response:
            if text in response.read().decode():
                return time.perf_counter() - started
        time.sleep(0.02)
    raise TimeoutError(f"{address} never showed {text}")


def edit_prose(text: str, stamp: int) -> str:
    return f"{text}\nEdit {stamp}\n"


def edit_code(text: str, stamp: int, after: str = "print(loss(0))") -> str:
    """The listing has quotes between the word and the stamp, so only a new run can show them together."""
    return text.replace(after, f"{after}\nprint('Edit', {stamp})")


def median_wait(address: str, file: Path, edit: Callable[[str, int], str]) -> float:
    original, waits = file.read_text(encoding="utf-8"), []
    for save in range(SAVES):
        time.sleep(1 + POLLING * save / SAVES)  # so that the saves fall evenly over the watcher's cycle
        stamp = time.time_ns()
        file.write_text(edit(original, stamp), encoding="utf-8")
        waits.append(seconds_until_served(address, f"Edit {stamp}"))
    return statistics.median(waits)


@contextlib.contextmanager
def previewing(root: Path) -> Iterator[str]:
    """Starts `mkdocs serve`, and gives its address."""
    host = f"127.0.0.1:{free_port()}"
    command = [str(SCRIPTS / "mkdocs"), "serve", "--livereload", "--dev-addr", host]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            yield f"http://{host}"
        finally:
            server.terminate()


def preview(root: Path, stock: bool) -> tuple[float, float]:
    """The wait after saving prose, and after saving code."""
    page, program = generate(root, LESSONS, stock=stock)
    with previewing(root) as origin:
        for lesson in reversed(range(LESSONS)):  # so that ours holds every page, as stock does
            seconds_until_served(address := f"{origin}/lessons/lesson{lesson}/", f"Lesson {lesson}")
        return median_wait(address, page, edit_prose), median_wait(address, program, edit_code)


def measure(folder: Path) -> Iterator[str]:
    ours = folder / "ours"
    (prose, code), (stock_prose, stock_code) = preview(ours, False), preview(folder / "stock", True)
    yield against("preview, from saving prose to the new page", prose, stock_prose, 10)
    yield against("preview, from saving a snippet to the new page", code, stock_code, 4)
    seconds_of(SCRIPTS / "slopewise", "update", cwd=ours)
    drift = median_of(3, lambda: seconds_of(SCRIPTS / "slopewise", "drift", cwd=ours))
    os.environ["MPLBACKEND"] = "svg"  # so that plt.show() opens no window
    one_by_one = sum(seconds_of(sys.executable, file) for file in ours.glob("snippets/*/*.py"))
    yield against("drift, beside python on each snippet in turn", drift, one_by_one, 2)
    yield alone("drift, on this course", seconds_of(SCRIPTS / "slopewise", "drift"))
