"""Python runs this first. It spares start-up the parts of Pyodide that no reader's program can use.

Pyodide imports asyncio and traceback for talking to JavaScript, and a package loader for its own CDN. They
would cost a quarter of the wait, so empty modules stand in until it has started.
"""

import gc
import sys

gc.disable()  # start-up makes no rubbish worth collecting


class Unused(type(sys)):  # type: ignore[misc]
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object) -> None:
        pass


SPARED = ("asyncio", "traceback", "pyodide.webloop", "pyodide._package_loader")
sys.modules.update({name: Unused(name) for name in SPARED})
