"""A live block, as a reader handles it."""

import re

from playwright.sync_api import expect

from tests.browser.your_work import History
from tests.support.browsers import WHOLE, ready

UNFINISHED = re.compile(r"^$|^(Starting|Loading|Running|Still running)")


class Block:
    def __init__(self, page, selector=WHOLE):
        self.page, self.element = page, ready(page, selector)
        # A shared link and the reader's name have text boxes too.
        self.editor = self.element.get_by_role("textbox").and_(page.locator(":not(input)"))
        self.history = History(self.element.locator(".notice + .history"))
        self.status = self.element.get_by_role("status")
        self.log = self.element.get_by_role("log", include_hidden=True)
        self.loss_chart = self.element.locator(".curve > figure:has(+ label)")

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def task(self):
        return self.part()["task"]

    def part(self):
        """This block, as the page's program has it."""
        kit = self.element.evaluate("async (block) => (await fetch(block.dataset.kit)).json()")
        return kit["page"]["blocks"][int(self.element.get_attribute("data-block"))]

    def write(self, code):
        self.editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.insert_text(code)

    def finished(self):
        expect(self.status).not_to_have_text(UNFINISHED)
        return self.status.inner_text()

    def run(self, code=None):
        """What the program printed."""
        if code is not None:
            self.write(code)
        self.element.locator(".run").click()
        self.finished()
        return self.log.text_content()


def verdict(block, code=None):
    """What Check says, and whether it counts as right."""
    block.run(code)
    return block.finished(), "right" in block.element.get_attribute("class")


class HeldDownloads:
    """Downloads that wait for the test, so that it acts first on a machine of any speed."""

    def __init__(self, pattern):
        self.pattern, self.waiting, self.released = pattern, [], False

    def hold(self, page):
        page.route(
            self.pattern, lambda route: route.continue_() if self.released else self.waiting.append(route)
        )

    def release(self):
        self.released = True
        for route in self.waiting:
            route.continue_()
