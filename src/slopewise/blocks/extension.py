"""The Markdown extension: it fills in a page's prose, and hands its blocks to markdown-exec."""

import re
from html import escape
from typing import Any

import markdown_exec
from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from slopewise.blocks.page_program import PagePlan
from slopewise.blocks.rendering import Renderer
from slopewise.blocks.sections import Section, sections_in
from slopewise.pages.page import Page
from slopewise.pages.premises import as_it_stands
from slopewise.pages.prose import fill_prose, mathml


class CoursePreprocessor(Preprocessor):
    def __init__(self, md: Markdown, extension: "CourseExtension") -> None:
        super().__init__(md)
        self.extension, self.page = extension, extension.page

    def run(self, lines: list[str]) -> list[str]:
        page, first_line = self.page, self.extension.first_line
        with page.at(first_line):
            page.snippets.start_those_in("\n".join(lines))
            sections = sections_in(page, as_it_stands(page, lines, first_line), first_line)
            self.extension.plan = plan = PagePlan(page, sections)
            return [line for section in sections for line in self.lines_of(section, plan)]
        return []

    def lines_of(self, section: Section, plan: PagePlan) -> list[str]:
        piece, stash = section.piece, self.md.htmlStash.store
        if piece.kind == "prose":
            return fill_prose(
                self.page, piece, lambda text: stash(escape(text)), lambda *maths: stash(mathml(*maths))
            )
        if piece.kind == "fence":
            return piece.lines
        gap = piece.indent.rstrip()
        return [gap, piece.indent + stash(self.block(section, plan)), gap]

    def block(self, section: Section, plan: PagePlan) -> str:
        """markdown-exec lays it out."""
        options, output = dict[str, Any](), section.markdown
        markdown_exec.validator("python", section.piece.options, options, {}, self.md)
        if output is None:
            options["html"] = True
            output = Renderer(self.page, plan, section.is_outdated).all_of(section.groups)
        return markdown_exec.base_format(
            language="python", run=lambda *_, **__: output, code=section.piece.body, md=self.md, **options
        )


class ShortCode(Postprocessor):
    """Keeps the likes of `1e-6` on one line."""

    def run(self, text: str) -> str:
        return re.sub(r"<code>(?=[^<]{1,16}</code>)(?=[^<]*[- ])", '<code class="whole">', text)


class CourseExtension(Extension):
    def __init__(self, page: Page, first_line: int = 1) -> None:
        super().__init__()
        self.page, self.first_line = page, first_line
        self.plan: PagePlan | None = None

    def finish(self) -> None:
        """Call it once the page is converted, and as late as can be: it waits for the page's proof."""
        if self.plan:
            self.plan.finish()

    def extendMarkdown(self, md: Markdown) -> None:
        # After white space is normalised (30), and before fences are read (25).
        md.preprocessors.register(CoursePreprocessor(md, self), "slopewise", 28)
        md.postprocessors.register(ShortCode(md), "slopewise", 0)
