"""Converts one page as a build does, without the cost of the rest of a site."""

import json
import sys
from dataclasses import dataclass
from functools import cached_property

import markdown_exec
from bs4 import BeautifulSoup
from markdown import Markdown

from slopewise.blocks.extension import CourseExtension
from slopewise.pages.page import Page, Site
from slopewise.pages.snippets import Snippets
from slopewise.running.runner import Runner

EXTENSIONS = [
    "admonition",
    "attr_list",
    "md_in_html",
    "tables",
    "toc",
    "pymdownx.details",
    "pymdownx.superfences",
]
BROWSER_MODULES = frozenset(sys.stdlib_module_names | {"numpy"})


@dataclass
class Converted:
    page: Page
    html: BeautifulSoup

    @cached_property
    def program(self):
        """As the browser is given it."""
        kits = (json.loads(content) for path, content in self.page.attached.items() if "/kits/" in path)
        return next(kit["page"] for kit in kits if "page" in kit)

    def job(self, name, code=None, edits=None):
        """For the block whose name ends so. `edits` are the reader's, for blocks that are named likewise."""
        program = self.program

        def place(ending):
            (found,) = (n for n, block in enumerate(program["blocks"]) if block["name"].endswith(ending))
            return found

        named = {program["blocks"][place(ending)]["name"]: text for ending, text in (edits or {}).items()}
        code = program["blocks"][place(name)]["code"] if code is None else code
        return {"kind": "run", "page": program, "block": place(name), "code": code, "edits": named}

    @property
    def problems(self):
        """As a build words them."""
        return [f"{place}: {cause}" for cause, place in self.page.problems.items()]


def convert(runner: Runner, place: str, markdown: str, modules=BROWSER_MODULES) -> Converted:
    page = Page(place, Snippets(runner, place), site=Site(modules=modules))
    extension = CourseExtension(page)
    markdown_exec.markdown_config.save(EXTENSIONS, {})
    html = Markdown(extensions=[*EXTENSIONS, extension]).convert(markdown)
    extension.finish()
    return Converted(page, BeautifulSoup(html, "html.parser"))
