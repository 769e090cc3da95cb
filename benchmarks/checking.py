"""The loop checker beside a bare Python, Check in the page, and a slider's redraw."""

import statistics
import sys
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from playwright.sync_api import Locator

from benchmarks.pages import course_in_browser, seconds_until
from benchmarks.programs import KINDS, STYLES, program
from benchmarks.timing import ROOT, alone, median_of, seconds_of
from tests.support.browsers import WHOLE, ready
from tests.support.loops import LOOP

LOOPS = {
    "a correct loop": LOOP,
    "a named mistake": LOOP.replace("e * x for", "e for"),
    "an unknown mistake": LOOP.replace("e * x for", "e * x * x for"),
}
ENDLESS = {
    "never ends": LOOP.replace("for _ in range(steps)", "while True"),
    "hangs inside a library": "import itertools\nsum(itertools.count())",
}
# The script's work, with the style and layout that it causes. Painting comes after, on another thread.
REDRAWS = """(picture) => {
  const slider = picture.querySelector("input");
  return Array.from({ length: Number(slider.max) + 1 }, (_, frame) => {
    const started = performance.now();
    slider.value = frame;
    slider.dispatchEvent(new Event("input"));
    picture.querySelector("svg").getBBox();
    return (performance.now() - started) / 1000;
  });
}"""
FINISHED = "^(?!Starting|Loading|Running|Still running)."


def added_by_diagnosis(
    where: str, running: Callable[[str], float], checking: Callable[[str], float], times: int = 3
) -> Iterator[str]:
    for rows, style, kind in product((10, 10_000), STYLES, KINDS):
        code = program(rows, style, kind)
        added = median_of(times, lambda: checking(code) - running(code))  # noqa: B023
        yield alone(f"what a diagnosis adds {where}: {kind}, {rows:,} rows, {style}", added, 1)


def in_terminal(folder: Path, *script: Path) -> Callable[[str], float]:
    def seconds(code: str) -> float:
        (folder / "program.py").write_text(code, encoding="utf-8")
        return seconds_of(sys.executable, *script, folder / "program.py", fails=bool(script))

    return seconds


def in_page(block: Locator, selector: str, pattern: str) -> Callable[[str], float]:
    def seconds(code: str) -> float:
        block.page.bring_to_front()
        block.get_by_role("textbox").fill(code)
        return seconds_until(block, selector, pattern)

    seconds(program(10, "NumPy", "a right loop"))  # downloads are not timed
    return seconds


def measure(folder: Path) -> Iterator[str]:
    bare = median_of(21, lambda: seconds_of(sys.executable, "-c", "pass"))
    yield alone("a bare start of python", bare)
    for what, code in LOOPS.items():
        (folder / "loop.py").write_text(code, encoding="utf-8")
        command = sys.executable, ROOT / "snippets/clinic/check.py", folder / "loop.py"
        seconds = median_of(11, lambda: seconds_of(*command, fails=True))  # noqa: B023
        yield alone(f"check.py on {what}, in bare starts", seconds / bare, 10, "times")
    checking = in_terminal(folder, ROOT / "snippets/clinic/check.py")
    for what, code in ENDLESS.items():
        yield alone(f"check.py on a loop that {what}", checking(code), 8)
    yield from added_by_diagnosis("in a terminal", in_terminal(folder), checking)
    with course_in_browser(folder) as (browser, origin):
        page = browser.new_page()
        page.goto(f"{origin}/site/clinic/")
        block = ready(page, WHOLE)
        for what, code in LOOPS.items():
            block.get_by_role("textbox").fill(code)
            page.wait_for_timeout(3000)
            seconds = seconds_until(block, "[role=status]", FINISHED)
            yield alone(f"Check in the page, on {what}", seconds)
        lesson_page = browser.new_page()
        lesson_page.goto(f"{origin}/site/lessons/taxi-fare/")
        running = in_page(ready(lesson_page, WHOLE), "[role=log]", "ended at")
        yield from added_by_diagnosis("in the page", running, in_page(block, "[role=status]", FINISHED))
        lesson_page.close()
        redraws = {}
        for lesson in sorted((folder / "site/lessons").iterdir()):
            page.goto(f"{origin}/site/lessons/{lesson.name}/")
            if page.locator(".picture").count():
                redraws[lesson.name] = statistics.quantiles(ready(page, ".picture").evaluate(REDRAWS), n=20)[
                    -1
                ]
        slowest = max(redraws, key=lambda name: redraws[name])
        yield alone(f"a redraw of the slowest picture ({slowest}), 95th percentile", redraws[slowest], 1 / 60)
