"""The live preview builds a page when it is asked for, and the rest while the author is idle."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.livereload import LiveReloadServer

SECONDS_BETWEEN_LOOKS = 0.1  # for a saved file. MkDocs' own half a second is longer than a rebuild.
IDLE_SECONDS = 3
MOST_OPEN_PAGES = 2  # The last to be asked for are rebuilt at each save, since a browser may be showing them.
ERROR_FILE = "build-failed.html"
ERROR_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>The build failed</title>
<body style="font: 1.05rem/1.6 system-ui; margin: 3rem auto; max-width: 50rem; padding: 0 1rem">
<h1>The build failed</h1><pre style="white-space: pre-wrap">{}</pre>
<p>Mend it and save. This page reloads by itself.</p></body></html>"""


class Preview:
    """Pages are named by their paths in the site."""

    def __init__(self) -> None:
        self.open_pages: deque[str] = deque(maxlen=MOST_OPEN_PAGES)
        self.due: set[str] = set()  # until a build with them has succeeded
        self.postponed: dict[str, Callable[[], object]] = {}  # each with a way to wait for its snippets
        self.error: str | None = None
        self.building, self.last_used = threading.Lock(), time.monotonic()

    def wants(self, page: str) -> bool:
        return page in self.due or page in self.open_pages

    def take_over(self, server: LiveReloadServer) -> None:
        self.server, self.builder = server, server.builder
        server.observer._timeout, server.build_delay = SECONDS_BETWEEN_LOOKS, SECONDS_BETWEEN_LOOKS / 4
        server.builder = self.rebuild_after_save
        server.set_app(self.serve)
        threading.Thread(target=self.catch_up, daemon=True).start()

    def rebuild(self) -> None:
        """It never raises, since MkDocs would then hold every request until the next good build."""
        self.error = None
        try:
            self.builder()
            self.due.clear()
        except Exception as error:
            self.error = self.error or str(error)
            Path(self.server.root, ERROR_FILE).write_text(
                ERROR_PAGE.format(escape(self.error)), encoding="utf-8"
            )

    def rebuild_after_save(self) -> None:
        self.last_used = time.monotonic()
        with self.building:
            self.rebuild()
        self.last_used = time.monotonic()

    def serve(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="ignore")
        if not path.startswith("/livereload/"):
            self.last_used = time.monotonic()
            page = path.removeprefix(self.server.mount_path) + ("index.html" if path.endswith("/") else "")
            with self.building:
                self.prepare(page)
            if self.error and page.endswith(".html"):
                environ["PATH_INFO"] = self.server.mount_path + ERROR_FILE
        return self.server.serve_request(environ, start_response)

    def prepare(self, page: str) -> None:
        if page.endswith(".html") and page not in self.open_pages:
            self.open_pages.append(page)
        if page in self.postponed and not self.error:
            self.due.add(page)
            self.rebuild()
            self.last_used = time.monotonic()

    def is_idle(self) -> bool:
        return not self.error and time.monotonic() - self.last_used > IDLE_SECONDS

    def catch_up(self) -> None:
        """So that search, the lists of exercises and the checks come to cover the whole course."""
        while True:
            with self.building:
                waiting = list(self.postponed.items()) if self.is_idle() else []
            if not waiting:
                time.sleep(IDLE_SECONDS / 4)
                continue
            page, wait_for_snippets = waiting[0]
            wait_for_snippets()
            with self.building:
                if self.is_idle():
                    self.due.add(page)
                    self.rebuild()
