"""Puts the interpreter back as it was, so that no run can change the next."""

import os
import sys
import types
import warnings
from typing import Any


class CleanState:
    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        real = (module for module in self.modules.values() if isinstance(module, types.ModuleType))
        self.contents = [(vars(module), dict(vars(module))) for module in real]
        lists: list[Any] = [sys.path, sys.meta_path, warnings.filters]
        self.lists = [(kept, list(kept)) for kept in lists]
        self.folder, self.environment, self.depth = os.getcwd(), dict(os.environ), sys.getrecursionlimit()

    def restore(self) -> None:
        for contents, before in self.contents:
            contents.update(before)
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(self.depth)
        for name in sys.modules.keys() - self.modules.keys():
            # NumPy's compiled parts cannot be loaded twice.
            if not name.startswith("numpy."):
                del sys.modules[name]
        sys.modules.update(self.modules)
        for contents, before in self.contents:
            for name in contents.keys() - before.keys() if len(contents) > len(before) else ():
                added = contents[name]
                if not (isinstance(added, types.ModuleType) and added.__name__ in sys.modules):
                    del contents[name]
        for kept, before_run in self.lists:
            kept[:] = before_run
        for name in ("random", "numpy.random"):
            if name in sys.modules:
                sys.modules[name].seed()
        if dict(os.environ) != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        os.chdir(self.folder)
