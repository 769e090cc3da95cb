"""Python runs this first. It spares start-up the parts of Pyodide that no reader's program can use.

Pyodide imports asyncio for JavaScript's promises, and a package loader for its own CDN. They would cost a
quarter of the wait, so empty modules stand in until it has started.
"""

import sys
from pathlib import PurePath


class Unused(type(sys)):  # type: ignore[misc]
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return PurePath("/unused") if name.isupper() else lambda *_: None


SPARED = ("asyncio", "pyodide.webloop", "pyodide._package_loader")
sys.modules.update({name: Unused(name) for name in SPARED})
