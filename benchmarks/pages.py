"""The real course in a real browser, with a clock inside the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.browsing import launch_chromium, serving
from benchmarks.timing import SCRIPTS, cost_of

CLOCK = """(block, [press, selector, wanted]) => new Promise((resolve) => {
  const place = block.querySelector(selector), started = performance.now();
  const isDone = () => new RegExp(wanted).test(place.textContent);
  new MutationObserver(() => isDone() && resolve((performance.now() - started) / 1000))
    .observe(place, { childList: true, subtree: true });
  block.querySelector(press).click();
})"""
FETCHED = """performance.getEntries().filter((entry) => "encodedBodySize" in entry)
  .map((file) => [file.name, file.encodedBodySize])"""


@contextmanager
def course_in_browser(folder: Path, *flags: str) -> Iterator[tuple[Browser, str]]:
    """Builds the course into folder/site, and serves the whole folder."""
    cost_of(SCRIPTS / "mkdocs", "build", "--site-dir", folder / "site")
    with serving(folder) as origin, sync_playwright() as playwright:
        yield launch_chromium(playwright, *flags), origin


def ready(page: Page, selector: str) -> Locator:
    block = page.locator(selector).first
    block.scroll_into_view_if_needed()
    block.and_(page.locator(".ready")).wait_for()
    return block


def seconds_until(block: Locator, selector: str, pattern: str, press: str = ".run") -> float:
    """From a press of the button until the text in `selector` changes and matches."""
    return float(block.evaluate(CLOCK, [press, selector, pattern]))


def first_view_kilobytes(page: Page) -> float:
    """All that the page has fetched once it is quiet, as sent, less the search index."""
    page.wait_for_load_state("networkidle")
    files = page.evaluate(FETCHED)
    return float(sum(size for name, size in files if "search_index" not in name)) / 1000
