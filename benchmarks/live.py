"""From the press of Run to the first output, beside Pyodide as it is shipped."""

import json
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.pages import course_in_browser, seconds_until
from benchmarks.timing import ROOT, against
from slopewise.site import assets
from tests.support.browsers import WHOLE, ready

STOCK_PAGE = """<!doctype html><meta charset="utf-8">
<div class="live ready"><button class="run">Run</button><pre role="log"></pre></div>
<script>
let python;
const log = document.querySelector("pre");
document.querySelector("button").onclick = async () => {
  log.replaceChildren();
  if (!python) {
    const { loadPyodide } = await import("./pyodide/pyodide.mjs");
    python = await loadPyodide({ stdout: (line) => log.append(line) });
  }
  python.runPython(PROGRAM);
}</script>"""
TEN_MEGABITS = {"offline": False, "latency": 20, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
BYTES_FETCHED = (
    "performance.getEntriesByType('resource').reduce((sum, file) => sum + file.encodedBodySize, 0)"
)


def write_stock_page(folder: Path, lesson: str) -> None:
    if not (folder / "pyodide").exists():
        work = shutil.copytree(assets.WEB, folder / "web")
        assets.call(work, "deno", "install", *assets.LOCKED)
        shutil.copytree(work / "node_modules/pyodide", folder / "pyodide")
    program = (ROOT / "snippets" / lesson.replace("-", "_") / "learn.py").read_text(encoding="utf-8")
    (folder / f"{lesson}.html").write_text(
        STOCK_PAGE.replace("PROGRAM", json.dumps(program)), encoding="utf-8"
    )


def visit(browser: Browser, address: str, typing: bool = False, slow: bool = False) -> tuple[float, ...]:
    """In a browser with nothing cached: the first run, the second run, and the megabytes fetched for them."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        block = ready(page, WHOLE)
        page.wait_for_timeout(1000)
        page.evaluate("performance.clearResourceTimings()")
        if slow:
            context.new_cdp_session(page).send("Network.emulateNetworkConditions", TEN_MEGABITS)
        if typing:
            block.get_by_role("textbox").press_sequentially("# a note of mine\n", delay=180)
        first = seconds_until(block, "[role=log]", ".")
        fetched = page.evaluate(BYTES_FETCHED) / 1e6
        page.wait_for_timeout(500)
        return first, seconds_until(block, "[role=log]", "."), fetched


def a_minute_after_answering(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", TEN_MEGABITS)
        page.locator(".question .choice").first.click()
        page.wait_for_timeout(60_000)
        return seconds_until(ready(page, WHOLE), "[role=log]", ".")


def kept_offline(browser: Browser, site: str, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}your-work/")
        page.get_by_role("button", name="Keep offline").click()
        page.get_by_text("Ready offline").wait_for()
        page.goto(address)
        block = ready(page, WHOLE)
        page.wait_for_timeout(1000)
        return seconds_until(block, "[role=log]", ".")


def measure(folder: Path) -> Iterator[str]:
    with course_in_browser(folder) as (browser, origin):
        for lesson, repeats in (("taxi-fare", 5), ("pizza-price", 3)):
            write_stock_page(folder, lesson)
            ours, stock = f"{origin}/site/lessons/{lesson}/", f"{origin}/{lesson}.html"
            rounds = [
                (*visit(browser, stock), *visit(browser, ours), visit(browser, ours, typing=True)[0])
                for _ in range(repeats)
            ]
            stock_cold, stock_second, stock_size, cold, second, size, typed = map(
                statistics.median, zip(*rounds)
            )
            yield against(f"{lesson}: nothing cached or warmed", cold, stock_cold, 3)
            yield against(f"{lesson}: after three seconds of typing", typed, stock_cold, 20)
            yield against(f"{lesson}: a second run, both interpreters alive", second, stock_second)
            kept = kept_offline(browser, f"{origin}/site/", ours)
            yield against(f"{lesson}: a first run, kept offline", kept, stock_cold, 4)
        yield against("downloaded for the first run", size, stock_size, unit="MB")
        slowly, stock_slowly = (visit(browser, address, slow=True)[0] for address in (ours, stock))
        yield against(f"{lesson}: nothing cached, at 10 Mbit/s", slowly, stock_slowly)
        later = a_minute_after_answering(browser, ours)
        yield against(f"{lesson}: a minute after a question, at 10 Mbit/s", later, stock_slowly, 20)
