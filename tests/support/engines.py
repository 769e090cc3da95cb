"""One small way to drive a page in all three engines, since Playwright cannot drive Debian's WebKit."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from pyvirtualdisplay import Display
from selenium import webdriver

from tests.support.browsers import LONGER_TIME_LIMITS, UNFOLD, WHOLE, launch, launch_chromium, launch_firefox
from tests.support.patience import STEP_SECONDS, wait_until

ENGINES = ["chromium", "firefox", "webkit"]
PRESS = """async ([selector, code]) => {
  const until = async (holds) => { while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20)) };
  const block = document.querySelector(selector), status = block.querySelector("[role=status]");
  block.scrollIntoView();
  await until(() => block.classList.contains("ready"));
  if (code !== null) {
    const editor = block.querySelector("[role=textbox], textarea");
    editor.focus();
    if (editor.select) {
      editor.value = code;
      editor.dispatchEvent(new Event("input"));
    } else {
      const ctrlKey = !navigator.platform.startsWith("Mac");
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey, metaKey: !ctrlKey }));
      const paste = new Event("paste", { cancelable: true });
      editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
    }
  }
  block.querySelector(".run").click();
  await until(() => !block.classList.contains("running"));
  const lines = [...block.querySelectorAll(".cm-line")];
  return {
    status: status.textContent,
    printed: block.querySelector("[role=log]").textContent,
    marked: lines.findIndex((line) => line.classList.contains("wrong")) + 1,
  };
}"""

NOTE_ERRORS = """window.pageErrors = [];
addEventListener("error", ({ message }) => pageErrors.push(`an error: ${message}`));
addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(`a rejection: ${reason}`));"""


class Tab:
    def take_errors(self):
        """Those of the page that is open."""
        return self.evaluate("() => window.pageErrors?.splice(0) ?? []", None)

    def press(self, selector=WHOLE, code=None):
        """Paste the code, press the block's main button, and return its status, output and marked line."""
        self.evaluate(f"(selector) => ({UNFOLD})(document.querySelector(selector))", selector)
        return self.evaluate(PRESS, [selector, code])

    def text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector)?.textContent ?? ''", selector)

    def wait_for_text(self, selector, part):
        """The element's whole text, once that holds the part."""
        return wait_until(lambda: self.text(selector), lambda text: part in text)


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.page = page
        self.open, self.evaluate = self.page.goto, self.page.evaluate

    def choose_file(self, selector, path):
        self.page.set_input_files(selector, path)


class WebDriverTab(Tab):
    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script(LONGER_TIME_LIMITS + NOTE_ERRORS)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def choose_file(self, selector, path):
        self.driver.find_element("css selector", selector).send_keys(str(path))


@contextmanager
def installed_webkit():
    with Display(manage_global_env=False, size=(1280, 900)) as display:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        environment = os.environ | {
            "DISPLAY": display.new_display_var,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_script_timeout(STEP_SECONDS)
            yield WebDriverTab(driver)


@contextmanager
def tab_in(engine, playwright):
    """WebKit is the one on PATH, or else Playwright's own."""
    if engine == "webkit" and shutil.which("WebKitWebDriver"):
        with installed_webkit() as tab:
            yield tab
    else:
        launcher = {"chromium": launch_chromium, "firefox": launch_firefox}.get(engine)
        with launcher(playwright) if launcher else launch(playwright.webkit) as browser:
            page = browser.new_page()
            page.add_init_script(LONGER_TIME_LIMITS + NOTE_ERRORS)
            yield PlaywrightTab(page)
