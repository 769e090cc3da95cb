"""How long "Your class" takes to show made-up pupils, each of whom has tried every exercise."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from benchmarks.pages import course_in_browser
from benchmarks.timing import alone, median_of
from tests.support.browsers import ready
from tests.support.pupils import solved, tried, version, work_file

CODE = "w = w - learning_rate * gradient(w)\n" * 15
# From the choice of files until the frame with their table has been drawn.
CLOCK = """(block) => void (window.seconds = new Promise((resolve) => {
  let started;
  block.addEventListener("change", () => started = performance.now(), { capture: true });
  const stop = () => resolve((performance.now() - started) / 1000);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(stop)))
    .observe(block.querySelector(".scrolls"), { childList: true });
}))"""


def entry(passed: bool) -> dict[str, Any]:
    """The pupil's code, and two earlier versions of it."""
    latest = solved(CODE) if passed else tried(CODE)
    earlier = [version(f"{CODE}# attempt {attempt}") for attempt in (1, 2)]
    return latest | {"original": f"{CODE}...", "history": latest["history"] + earlier}


def seconds_to_show(browser: Browser, site: str, files: list[Path]) -> float:
    with browser.new_page() as page:
        page.goto(f"{site}/your-class/")
        block = ready(page, "[data-component=class]")
        block.evaluate(CLOCK)
        block.locator("input").set_input_files(files)
        seconds = float(page.evaluate("window.seconds"))
        assert block.locator("tbody tr").count() == len(files)
        return seconds


def measure(folder: Path) -> Iterator[str]:
    with course_in_browser(folder) as (browser, origin):
        lessons = json.loads((folder / "site/assets/exercises.json").read_bytes())
        names = [exercise["name"] for lesson in lessons for exercise in lesson["exercises"]]
        files = [folder / f"{number}.json" for number in range(300)]
        for number, file in enumerate(files):
            entries = {name: entry(passed=(number + at) % 3 > 0) for at, name in enumerate(names)}
            file.write_bytes(work_file(f"Pupil {number}", entries)["buffer"])
        for pupils in (30, 300):
            seconds = median_of(3, partial(seconds_to_show, browser, f"{origin}/site", files[:pupils]))
            yield alone(f"{pupils} pupils, {len(names)} exercises", seconds, 2)
