"""A small course to keep offline, its releases, and what a reader does with it."""

import json
import re
import shutil

from slopewise.site import assets, offline
from tests.support.patience import wait_until

STATUS = ".offline [role=status]"
LESSON = "lessons/sums/"
LARGE_FILE, LARGE_BYTES = "large.dat", 1_000_000
READY = "Ready offline"
PRESS = """(name) => [...document.querySelectorAll(".offline button")]
  .find((button) => button.textContent === name).click()"""
USABLE_BUTTONS = """() => [...document.querySelectorAll(".offline button:not([aria-disabled=true])")]
  .map((button) => button.textContent)"""
FETCH = "(address) => fetch(address).then((response) => response.text(), () => 'failed')"
STORED_LIST = "async (home) => (await caches.match(`${home}release`))?.json()"


def build(course, root, folder):
    """The real course's offline block beside one lesson. Python is left out, since nothing here runs it."""
    your_work = (root / "docs/your-work.md").read_text(encoding="utf-8")
    course.write("docs/your-work.md", re.search(r"(?s)## Use the course offline.*?</div>", your_work)[0])
    course.write("lessons/sums.md", "# Sums\n\nThis is release 1. The total is {{ learn.total }}.\n")
    course.write("docs/café (notes).txt", "Notes of release 1.")
    course.write(f"docs/{LARGE_FILE}", "x" * LARGE_BYTES)
    done = course.build()
    assert done.returncode == 0, done.stdout
    unused = shutil.ignore_patterns("python-*", "lunr")
    site = shutil.copytree(course.root / "site", folder / "site", ignore=unused)
    offline.write_release(site, assets.course() / "offline.js")
    return site


def publish(host, number, changed=(f"{LESSON}index.html", "café (notes).txt")):
    for name in changed:
        file = host.folder / name
        text = re.sub(r"release \d", f"release {number}", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
    offline.write_release(host.folder, assets.course() / "offline.js")


def published(host):
    return json.loads((host.folder / offline.LIST).read_bytes())


class Reader:
    def __init__(self, tab, home):
        self.tab, self.home = tab, home

    def open(self, path):
        self.tab.open(self.home + path)

    def wait_until_loaded(self):
        """The search is the last part of a page to ask for its files."""
        self.tab.wait_for_text(".md-search-result__meta", "Type to start searching")

    def open_your_work(self):
        self.open("your-work/")
        self.wait_until_loaded()
        self.tab.evaluate("() => document.querySelector('.offline').scrollIntoView()")
        wait_until(lambda: self.tab.evaluate("() => document.querySelector('.offline').matches('.ready')"))

    def press(self, name):
        self.tab.evaluate(PRESS, name)

    def usable_buttons(self):
        return self.tab.evaluate(USABLE_BUTTONS)

    def told(self, part):
        """The block's whole message, once that holds the part."""
        return self.tab.wait_for_text(STATUS, part)

    def keep_offline(self):
        self.open_your_work()
        self.press("Keep offline")
        return self.told(READY)

    def fetch(self, path):
        return self.tab.evaluate(FETCH, self.home + path)

    def notes(self):
        return self.fetch("café (notes).txt")

    def open_lesson(self):
        """The number of the release that it is from."""
        self.open(LESSON)
        return int(re.search(r"This is release (\d)", self.tab.text("article"))[1])

    def wait_for_update(self, host):
        wait_until(lambda: self.tab.evaluate(STORED_LIST, self.home) == published(host))
