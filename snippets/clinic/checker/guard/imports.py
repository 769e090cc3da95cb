"""Lets `import` see the overlay, so that a program can import a file that it has written.

Python's importer starts before `os` exists, so it reaches the disk through the compiled modules beneath.
"""

import io
import os
import sys
from contextlib import ExitStack
from importlib.machinery import FileFinder
from types import SimpleNamespace

from checker.guard.redirects import StandIn, current_overlay, read, replace


def forget_listings() -> None:
    for folder, finder in list(sys.path_importer_cache.items()):
        if finder is None or isinstance(finder, FileFinder):
            sys.path_importer_cache.pop(folder, None)


class Refresher:
    """It is asked before each import, and finds nothing.

    The importer lists a folder again only when the folder's time changes, which an overlay never does.
    """

    def __init__(self) -> None:
        self.listed_at: tuple[str, int] | None = None

    def find_spec(self, *_: object) -> None:
        if overlay := current_overlay():
            now = (overlay.folder, overlay.writes) if overlay.places else None
            if now != self.listed_at:
                self.listed_at = now
                forget_listings()


def install(undo: ExitStack) -> None:
    """Call it after redirects.install."""
    importer = sys.modules["_frozen_importlib_external"]
    redirected = {"stat": os.stat, "listdir": os.listdir, "getcwd": os.getcwd}
    replace(undo, importer, "_os", SimpleNamespace(**vars(importer._os) | redirected))
    open_code = StandIn(io.open_code, read)
    for module in (io, importer._io):
        replace(undo, module, "open_code", open_code)
    refresher = Refresher()
    sys.meta_path.insert(0, refresher)
    undo.callback(sys.meta_path.remove, refresher)
    undo.callback(forget_listings)
