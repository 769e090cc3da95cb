"""A reader's stored work and their work file, as tests set them up and read them."""

import json
import shutil

from playwright.sync_api import expect

from tests.support.browsers import ready

TAXI = "lessons/taxi-fare/"
PROGRAM, START, LOSS = "taxi_fare/learn.py", "taxi_fare/answer_start.py", "taxi_fare/answer_loss.py"
PREFIX = "slopewise:/site/:"
STORE = f"(all) => Object.entries(all).forEach(([name, text]) => localStorage['{PREFIX}' + name] = text)"
STORED = f"""() => Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith('{PREFIX}')).map(([key, text]) => [key.slice({len(PREFIX)}), text]))"""


def store(page, entries):
    page.evaluate(
        STORE, {f"{name}@2": json.dumps(entry, ensure_ascii=False) for name, entry in entries.items()}
    )


def in_new_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def browser_that_keeps_pages(playwright):
    """Playwright's usual Chromium has no back/forward cache."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), ignore_default_args=["--disable-back-forward-cache"]
    )


def work_form(page):
    if not page.url.endswith("your-work/"):
        page.goto("your-work/")
    return ready(page, ".work")


def press_save(page, button="Save my work"):
    """The downloaded file, in the form that a file input takes."""
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    content = download.value.path().read_bytes()
    return {"name": download.value.suggested_filename, "mimeType": "application/json", "buffer": content}


def save_file(page):
    work_form(page)
    return press_save(page)


def open_file(page, file, says="Opened", agree_to_mix=False):
    status = work_form(page).get_by_role("status")
    status.evaluate("(status) => status.replaceChildren()")
    page.get_by_label("Open my work").set_input_files(file)
    if agree_to_mix:
        status.get_by_role("button", name="Yes, add the file").click()
    expect(status).to_contain_text(says)


def clear_all(page):
    form = work_form(page)
    form.get_by_role("button", name="Clear my work").click()
    form.get_by_role("button", name="Clear it all").click()
    expect(form.get_by_role("status")).to_contain_text("Your work is cleared")


def entries_in(file):
    return json.loads(file["buffer"])["entries"]


def texts_of(entry):
    return {version["text"] for version in [*entry["history"], entry.get("current")] if version}


class History:
    """The history under an editor, a question or a widget's inputs."""

    def __init__(self, element):
        self.element = element
        self.button = element.get_by_role("button", name="History")
        self.note = element.locator(".history-note")
        self.texts = element.locator(".version-text")
        self.passed = element.locator(".version:has(.passed) .version-text")

    def open(self):
        self.button.click()
        self.element.locator(".versions").wait_for()
        return self

    def version(self, text):
        return self.element.locator(".version").filter(
            has=self.element.page.locator(".version-text", has_text=text)
        )

    def restore(self, text):
        self.version(text).get_by_role("button", name="Restore").click()
