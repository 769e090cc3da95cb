"""Starts a browser, and waits for a block of a page to come to life."""

import shutil
from typing import Any

from playwright.sync_api import Browser, BrowserType, Locator, Page, Playwright

from tests.support.patience import STEP_SECONDS

# Chromium would start a process for each new window's address bar, which takes a third of a test's time.
NO_ADDRESS_BAR = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI"
)


WHOLE = ".live:not([data-component=piece], [data-component=widget])"
# What a reader would do to reach a block: open its box, answer what holds it back, and touch a listing.
UNFOLD = """(block) => {
  block.closest("details")?.setAttribute("open", "");
  block.closest(".after-answer")?.previousElementSibling.classList.add("answered");
  block.classList.remove("held");
  block.querySelector(".highlight pre")?.dispatchEvent(new Event("keyup"));
}"""
ANSWER_ALL = """document.querySelectorAll('.question, .held').forEach((each) => {
  each.classList.add('answered'); each.classList.remove('held') })"""

# The page gives up on a download after 15 seconds, and on a run after 30, which a busy machine may need.
# A test of those limits installs Playwright's clock, which takes the place of this.
LONGER_TIME_LIMITS = f"""{{
  const start = window.setTimeout.bind(window);
  window.setTimeout = (act, delay, ...rest) =>
    start(act, delay >= 15_000 ? {STEP_SECONDS * 1000} : delay, ...rest);
}}"""


def launch(kind: BrowserType, **options: Any) -> Browser:
    """A browser in which every action waits as long as a busy machine may need."""
    browser = kind.launch(**options)
    browser.on("context", lambda context: context.set_default_timeout(STEP_SECONDS * 1000))
    return browser


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """The Chromium on PATH, or else Playwright's own."""
    return launch(
        playwright.chromium, executable_path=shutil.which("chromium"), args=[NO_ADDRESS_BAR, *flags]
    )


def launch_firefox(playwright: Playwright) -> Browser:
    """The Firefox ESR on PATH, or else Playwright's own."""
    if installed := shutil.which("firefox-esr"):
        return launch(playwright.firefox, channel="moz-firefox", executable_path=installed)
    return launch(playwright.firefox)


def stop_clock(page: Page) -> None:
    """From now on, the page's timers run only when the test moves `page.clock`."""
    page.clock.install(time="2030-01-01")
    page.clock.pause_at("2030-01-02")


def ready(page: Page, selector: str) -> Locator:
    block = page.locator(selector).first
    block.evaluate(UNFOLD)
    block.scroll_into_view_if_needed()
    block.and_(page.locator(".ready")).wait_for()
    return block
