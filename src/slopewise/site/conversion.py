"""Takes each page through MkDocs' Markdown step. Only the preview reuses one, if it can vouch for it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markdown.extensions import extra
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page as MkDocsPage

from slopewise.blocks.extension import CourseExtension
from slopewise.blocks.rendering import CELL
from slopewise.downloads import buttons
from slopewise.pages import glossary, length
from slopewise.pages.page import Page, Site
from slopewise.pages.snippets import Snippets
from slopewise.running.runner import Runner
from slopewise.site import notebook_cells
from slopewise.site.preview import Preview

TITLE = re.compile(r"^# .*", re.MULTILINE)
# Extensions that read nothing but the page. Any other may have inputs of its own, such as an included file.
SELF_CONTAINED = {*extra.extensions, "admonition", "toc"} | {
    f"pymdownx.{name}"
    for name in ("details", "highlight", "inlinehilite", "superfences", "tabbed", "tasklist")
}


@dataclass
class Converted:
    extension: CourseExtension
    markdown: str
    result: dict[str, Any] = field(default_factory=dict)  # what MkDocs' own page holds afterwards

    @property
    def page(self) -> Page:
        return self.extension.page

    def holds_for(self, markdown: str) -> bool:
        page = self.page
        is_sound = self.result and not (page.problems or page.runs_own_code)
        return bool(is_sound) and markdown == self.markdown and page.snippets.are_unchanged()


class Conversion:
    def __init__(
        self,
        runner: Runner,
        site: Site,
        config: MkDocsConfig,
        earlier: dict[str, Converted],
        preview: Preview | None,
    ) -> None:
        self.runner, self.site, self.config, self.preview = runner, site, config, preview
        self.extensions: list[Any] = config.markdown_extensions
        self.earlier = earlier if all(name in SELF_CONTAINED for name in self.extensions) else {}
        self.pages: dict[str, Converted] = {}
        self.postponed: dict[str, Callable[[], object]] = {}

    def place(self, target: MkDocsPage) -> str:
        path, root = Path(target.file.abs_src_path or target.file.src_uri), self.runner.root
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()

    def start_snippets(self, files: Iterable[File]) -> None:
        for file in filter(self.is_wanted, files):
            Snippets(self.runner, file.src_uri).start_those_in(file.content_string)

    def is_wanted(self, file: File) -> bool:
        """Every page's links take their meanings from the glossary."""
        return not self.preview or self.preview.wants(file.dest_uri) or file.src_uri == glossary.PAGE

    def postpone(self, target: MkDocsPage, markdown: str) -> str:
        """Only the page's title is left, for the menu."""
        snippets, self.config.markdown_extensions = Snippets(self.runner, self.place(target)), []
        self.postponed[target.file.dest_uri] = lambda: self.runner.wait_for(snippets.named_in(markdown))
        return "".join(TITLE.findall(markdown)[:1])

    def begin(self, target: MkDocsPage, markdown: str) -> str:
        """The Markdown that is left for MkDocs to convert."""
        place = self.place(target)
        if place in self.earlier and self.earlier[place].holds_for(markdown):
            self.pages[place], self.config.markdown_extensions = self.earlier[place], []
            return ""
        if not self.is_wanted(target.file):
            return self.postpone(target, markdown)
        page = Page(place, Snippets(self.runner, place), target.url, self.site)
        first_line = target.file.content_string.count("\n") - markdown.count("\n") + 1
        self.pages[place] = Converted(extension := CourseExtension(page, first_line), markdown)
        # A new list: markdown-exec keeps the old one, for the Markdown that a block prints.
        self.config["markdown_extensions"] = [*self.extensions, extension]
        return markdown

    def end(self, target: MkDocsPage, html: str) -> str:
        self.config.markdown_extensions = self.extensions
        if target.file.dest_uri in self.postponed:
            return html
        converted = self.pages[self.place(target)]
        page, first_line = converted.page, converted.extension.first_line
        if not (converted.result or page.problems):
            with page.at(first_line):
                for cell in notebook_cells.rendered(tuple(page.cells)) if page.cells else ():
                    html = html.replace(CELL, cell, 1)
                html = length.stated(html) if page.path.startswith("lessons/") else html
                html += buttons.offer(page, converted.markdown, first_line)
            converted.result = {"content": html, "toc": target.toc, "title": target.title}
        for name, value in converted.result.items():
            setattr(target, name, value)
        target.markdown = converted.markdown
        return str(converted.result.get("content", html))

    def finish(self) -> list[Page]:
        for converted in self.pages.values():
            converted.extension.finish()
        return [converted.page for converted in self.pages.values()]

    def problems(self) -> dict[str, str]:
        """Each cause, and the first place that met it."""
        found: dict[str, str] = {}
        owners: dict[str, str] = {}
        for page in self.finish():
            found = page.problems | found
            folder = page.snippets.folder
            if page.snippets.uses_folder and (owner := owners.setdefault(folder, page.path)) != page.path:
                advice = f'Rename one page, or give its files in full, as "{folder}/learn.py".'
                found[f"snippets/{folder}/ is the folder of {owner} too. {advice}"] = f"{page.path}:1"
        return found
