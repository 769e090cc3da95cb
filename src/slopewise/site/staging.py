"""A build is written beside the site, and takes its place only when nothing at all went wrong."""

import logging
import shutil
from pathlib import Path

from slopewise.site.locks import lock_for

LOGGERS = logging.getLogger("mkdocs"), logging.getLogger("properdocs")


class Staging(logging.Handler):
    """Collects MkDocs' warnings, which `mkdocs build -q` would otherwise drop unseen."""

    def __init__(self, site: Path) -> None:
        super().__init__(logging.WARNING)
        self.site = site
        self.warnings: list[str] = []
        self.turn = lock_for(site)
        self.turn.acquire()  # A second build of the same site waits here.
        self.folder = site.with_name(f".site-{site.name}")  # made once the snippets have run
        shutil.rmtree(self.folder, ignore_errors=True)  # left by a build that was killed
        for logger in LOGGERS:
            logger.setLevel(min(logger.getEffectiveLevel(), logging.WARNING))
            logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.warnings.append(record.getMessage())

    def publish(self) -> None:
        self.site.mkdir(exist_ok=True)
        new, old = list(self.folder.iterdir()), self.folder / ".old-site"
        old.mkdir()
        for entry in list(self.site.iterdir()):
            # Like MkDocs, leave hidden files such as .git alone.
            if not entry.name.startswith(".") or self.folder / entry.name in new:
                shutil.move(entry, old)
        for entry in new:
            shutil.move(entry, self.site)

    def discard(self) -> None:
        for logger in LOGGERS:
            logger.removeHandler(self)
        if self.turn.is_locked:
            shutil.rmtree(self.folder, ignore_errors=True)
            self.turn.release()
