"""Keeps the learner's modules apart from the checker's, and from those of another run."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from checker.guard.callers import is_library
from checker.guard.overlay import Overlay
from checker.guard.scratch import is_inside

CHECKER_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def path_of(module: ModuleType) -> str:
    """Its Python file, or its folder if it is a package with no __init__.py. Otherwise it is empty."""
    names = getattr(module, "__dict__", {})
    if file := names.get("__file__"):
        return str(file) if str(file).endswith(".py") else ""
    folders = getattr(names.get("__spec__"), "submodule_search_locations", None)
    return next(iter(folders or ()), "")


class OwnModules:
    """A rerun imports the learner's other files afresh, since they too may have written to the disk."""

    def __init__(self, program: str, disk: Overlay) -> None:
        self.folder, self.disk = os.path.dirname(program), disk
        self.search_path = [self.folder, *(folder for folder in sys.path if folder != CHECKER_FOLDER)]
        self.modules: dict[str, ModuleType] = {}

    def is_own(self, module: ModuleType) -> bool:
        path = path_of(module)
        return not is_library(path) and (is_inside(path, self.folder) or self.disk.locate(path) != path)

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """The checker's package is out of sight meanwhile, since the learner may have a checker.py."""
        ours = [name for name in list(sys.modules) if name.partition(".")[0] == __package__]
        hidden = {name: sys.modules.pop(name) for name in ours}
        search_path, before = sys.path, set(sys.modules)
        sys.path = self.search_path
        sys.modules.update(self.modules)
        try:
            yield
        finally:
            own = [name for name in sys.modules.keys() - before if self.is_own(sys.modules[name])]
            self.modules = {name: sys.modules.pop(name) for name in own}
            sys.modules.update(hidden)
            self.search_path, sys.path = sys.path, search_path
