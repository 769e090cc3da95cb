"""Questions that are answered with a tap or a number. The right answer is a value from a run."""

import re
from html import escape

from slopewise import digest
from slopewise.blocks import nodes
from slopewise.blocks.html import button
from slopewise.pages.formats import as_prose
from slopewise.pages.page import Page
from slopewise.pages.syntax import VALUE
from slopewise.problems import Problem

NUMBER = re.compile(r"−?\d+(\.\d+)?")


def yes_or_no(value: object, spec: str) -> str:
    return ("Yes" if value else "No") if isinstance(value, bool) else as_prose(value, spec)


class Question:
    def __init__(self, page: Page, node: nodes.Question) -> None:
        replies, answer, typed = node.replies, node.answer, node.typed
        self.page, self.text, self.typed, self.was = page, node.text, typed, node.was
        if not any(not found["escape"] for found in re.finditer(VALUE, answer)):
            raise Problem(f'the answer "{answer}" must come from a run. Write it like "{{{{ learn.w }}}}".')
        self.answer = page.values.fill(answer, yes_or_no)
        labels = [page.values.fill(label, yes_or_no) for label in replies]
        if labels.count(self.answer) != 1:
            raise Problem(f'the run gives "{self.answer}", which must be just one of: {", ".join(labels)}.')
        if typed and not all(map(NUMBER.fullmatch, labels)):
            raise Problem(f"a typed answer and its mistakes must be plain numbers: {', '.join(labels)}.")
        if not typed and len(labels) < 2:
            raise Problem("a question needs two choices or more, or else typed=True.")
        if len({reply.strip() for reply in replies.values()} - {""}) < len(replies):
            raise Problem("each choice needs a reply of its own.")
        self.replies = dict(zip(labels, map(self.inline, replies.values())))

    def inline(self, text: str) -> str:
        """Backticks make code, as in Markdown."""
        return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(self.page.values.fill(text)))

    def key(self) -> str:
        """For paper, notebooks and pages without scripts."""
        wrong = (
            f"<li>{escape(label)}: {reply}</li>"
            for label, reply in self.replies.items()
            if label != self.answer
        )
        right = f"<p><b>{escape(self.answer)}.</b> {self.replies[self.answer]}</p>"
        return (
            f'<details class="answer key"><summary>Answer</summary>{right}<ul>{"".join(wrong)}</ul></details>'
        )

    def still(self) -> str:
        choices = "" if self.typed else "".join(f"<li>{escape(label)}</li>" for label in self.replies)
        return f"<p><b>{self.inline(self.text)}</b></p><ul>{choices}</ul>{self.key()}"

    def html(self) -> str:
        snippets, was = self.page.snippets, self.was
        name = (
            snippets.name(was).removeprefix("snippets/")
            if was
            else f"{snippets.folder}?{digest(self.text)[:8]}"
        )
        label = f"q{digest(name)[:8]}"
        if self.typed:
            field = '<label>Your answer <input type="text" size="8" autocomplete="off"></label>'
            controls = field + button("Check", "check") + button("Show the answer", "give-up", "hidden")
        else:
            controls = "".join(button(escape(choice), "choice") for choice in self.replies)
        replies = "".join(
            f'<template data-for="{escape(choice)}">{reply}</template>'
            for choice, reply in self.replies.items()
        )
        return (
            f'<div class="question" role="group" aria-labelledby="{label}" data-live="{escape(name)}" '
            f'data-answer="{escape(self.answer)}"><p id="{label}">{self.inline(self.text)}</p>'
            f'<div data-search-exclude><div class="choices">{controls}</div>{replies}'
            f'<p class="reply" aria-live="polite"></p>{self.key()}</div></div>'
        )
