"""The MkDocs plugin: it calls the other modules at the right moments."""

import re
from pathlib import Path
from typing import Any

import click
from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from slopewise import PACKAGE
from slopewise.pages import glossary, links
from slopewise.pages.page import Site
from slopewise.problems import Problem
from slopewise.records.differences import compared
from slopewise.running.inputs import contents
from slopewise.running.result import Run
from slopewise.running.runner import Runner, failures
from slopewise.site import assets, block_list, exercise_list, offline
from slopewise.site.conversion import Conversion
from slopewise.site.left_out import exclude_unlisted, without_links
from slopewise.site.preview import Preview
from slopewise.site.settings import Settings
from slopewise.site.staging import Staging
from slopewise.site.templates import load_templates_quickly

log = get_plugin_logger("slopewise")

NOT_FOR_SEARCH = re.compile(r"<svg.*?</svg>|<math.*?</math>|</?span[^>]*>", re.DOTALL)


class SlopewisePlugin(BasePlugin[Settings]):
    """Since it has `on_startup`, MkDocs keeps one of these for all the rebuilds of a preview."""

    staging: Staging
    previewing = False
    preview: Preview | None = None
    runner: Runner | None = None
    conversion: Conversion | None = None
    surroundings: object = None  # all that a page depends on, apart from its own text and snippets

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> Any:
        errors, warnings = super().load_config(options, config_file_path)
        return errors + warnings, []  # a misspelt option is only a warning to MkDocs

    def start_snippets(self, config_file: str) -> None:
        self.stop_snippets()
        self.root, self.settings = Path(config_file).resolve().parent, dict(self.config)
        self.runner = self.config.runner(self.root, report=log.info)

    def stop_snippets(self) -> None:
        if self.runner:
            self.runner.close()
        self.runner = self.conversion = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"
        # Without live reloading, MkDocs never hands over its server, so every page must be built at once.
        command_line = click.get_current_context(silent=True)
        if self.previewing and command_line and command_line.params.get("livereload"):
            self.preview = Preview()

    def on_config(self, config: MkDocsConfig) -> None:
        self.discard_staging()  # in case the last build ended with no event
        self.staging = Staging(Path(config.site_dir))
        if not self.runner or self.settings != dict(self.config):
            self.start_snippets(config.config_file_path)
        elif self.previewing:
            self.runner.refresh()
        if "markdown-exec" not in config.plugins:
            raise PluginError("mkdocs.yml: add markdown-exec to plugins. It runs the pages' blocks.")
        config.site_dir = str(self.staging.folder)
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(PACKAGE / "theme"))
        load_templates_quickly(config.theme)
        # Our own check sees every link, and knows its line.
        for check in config.validation.links:
            config.validation.links[check] = 0

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        assert self.runner
        for path in sorted(path for path in (self.root / "lessons").rglob("[!.]*") if path.is_file()):
            uri = path.relative_to(self.root).as_posix()
            files.append(File(uri, str(self.root), config.site_dir, config.use_directory_urls))
        self.left_out = exclude_unlisted(files, config)
        if self.left_out:
            log.info(f"Not in nav, so left out: {', '.join(file.src_uri for file in self.left_out)}")
        try:
            browser = {"runtime": assets.add_to_site(files, config), "overflow": self.config.overflow}
        except Problem as problem:
            raise PluginError(str(problem)) from None
        addresses = config.site_url, config.repo_url, config.remote_branch
        site = Site(browser, assets.modules(), Path(config.docs_dir), *addresses)
        surroundings = site, contents(config.config_file_path), sorted(files.src_uris), self.runner.names
        earlier = self.conversion.pages if self.conversion and surroundings == self.surroundings else {}
        self.conversion, self.surroundings = (
            Conversion(self.runner, site, config, earlier, self.preview),
            surroundings,
        )
        self.conversion.start_snippets(files.documentation_pages())

    def on_nav(self, nav: Navigation, /, **_: object) -> None:
        self.nav = nav

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        assert self.conversion
        return self.conversion.begin(page, markdown)

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        assert self.conversion
        return self.conversion.end(page, html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page is converted by now, so this is where the build is judged."""
        assert self.runner and self.conversion
        runs = self.runner.finish()
        self.note_stale_records(runs)  # while the pages' programs are still being proved
        converted = self.conversion.finish()
        for path, content in {
            path: data for page in converted for path, data in page.attached.items()
        }.items():
            files.append(File.generated(config, path, content=content))
        for notice in dict.fromkeys(notice for page in converted for notice in page.notices):
            log.info(notice)
        exercises = exercise_list.as_json(self.nav.pages)
        files.append(File.generated(config, exercise_list.PATH, content=exercises))
        files.append(File.generated(config, block_list.PATH, content=block_list.as_json(self.nav.pages)))
        problems = self.conversion.problems()
        messages = sorted(f"{place}: {cause}" for cause, place in problems.items())
        messages += [failure for failure in failures(self.root, runs) if failure not in problems]
        pages = {file.dest_uri: file.page for file in files.documentation_pages() if file.page}
        left_out = {file.dest_uri for file in self.left_out}
        for path, page in pages.items():
            page.content = without_links(page.content or "", path, left_out)
        pages = {path: page for path, page in pages.items() if path not in self.conversion.postponed}
        html = {path: page.content or "" for path, page in pages.items()}
        published = {file.dest_uri for file in files if file.inclusion.is_included()}
        for path, link, cause in [] if messages else links.broken_links(html, published):
            line = links.line_of(link, pages[path].file.content_string)
            messages.append(f'{self.conversion.place(pages[path])}:{line}: the link "{link}" {cause}')
        if messages:
            raise PluginError("\n".join(messages))
        if (terms := files.src_uris.get(glossary.PAGE)) and terms.page:
            meanings = glossary.meanings(terms.page.content or "")
            for path, page in pages.items():
                page.content = glossary.explained(html[path], meanings)

    def note_stale_records(self, runs: dict[str, Run]) -> None:
        sound = {name: run for name, run in runs.items() if not run.failure}
        try:
            stale = [one.name for one in compared(self.root, sound).values() if one.run and one.differs()]
        except Problem as problem:
            raise PluginError(str(problem)) from None
        if stale:
            log.info(f"Records are stale: {', '.join(stale[:8])}{', and more' * (len(stale) > 8)}.")
            log.info("The site shows the new output. See the change with `drift`; accept it with `update`.")

    @event_priority(50)
    def _show_search_the_text(self, context: object, /, *, page: Page, **_: object) -> None:
        self.whole_content, page.content = page.content, NOT_FOR_SEARCH.sub("", page.content or "")

    @event_priority(-50)
    def _restore_content(self, context: object, /, *, page: Page, **_: object) -> None:
        page.content = self.whole_content

    on_page_context = CombinedEvent(_show_search_the_text, _restore_content)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if warnings := self.staging.warnings:
            self.conversion = None  # a reused page would not warn again
            raise PluginError(
                "\n".join([*warnings, "Warnings fail the build. The last good site is unchanged."])
            )
        if not self.previewing:  # a preview adds a script to each page, so no hash would match
            offline.write_release(self.staging.folder, assets.course() / "offline.js")
        self.staging.publish()
        if self.preview and self.conversion:
            self.preview.postponed = self.conversion.postponed
        config.site_dir = str(self.staging.site)
        log.info(f"The site is in {config.site_dir}")
        self.end_build()

    def on_build_error(self, *, error: Exception) -> None:
        if self.preview:
            self.preview.error = str(error)
        self.end_build()

    def discard_staging(self) -> None:
        if hasattr(self, "staging"):
            self.staging.discard()

    def end_build(self) -> None:
        self.discard_staging()
        if not self.previewing:
            self.stop_snippets()

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        if self.preview:
            self.preview.take_over(server)
        for folder in ("lessons", "snippets"):
            if (self.root / folder).is_dir():
                server.watch(str(self.root / folder))
