"""Tells from the call stack whose code is acting: the learner's or a library's."""

import os
import sys
from collections.abc import Iterator
from types import FrameType

from checker.guard.scratch import is_inside

# Each may run a program such as uname or lscpu, and manages without. scikit-learn calls the last.
ASK_ABOUT_THE_COMPUTER = {"platform", "ctypes.util", "uuid", "joblib.externals.loky.backend.context"}


def frames() -> Iterator[FrameType]:
    """The innermost comes first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def line_in(program: str) -> int | None:
    return next((frame.f_lineno for frame in frames() if frame.f_code.co_filename == program), None)


def is_library(file: str) -> bool:
    """The page's libraries, and Python's frozen modules, have no full path."""
    is_installed = "site-packages" in file or "dist-packages" in file
    return is_installed or not os.path.isabs(file) or is_inside(file, os.path.dirname(os.__file__))


def is_asking_about_the_computer() -> bool:
    return any(frame.f_globals.get("__name__") in ASK_ABOUT_THE_COMPUTER for frame in frames())


def is_importing_a_library() -> bool:
    for frame in frames():
        if frame.f_globals.get("__name__") == "__main__":
            break
        # Whatever started the checker may have a module's frame too, without being an import.
        caller = frame.f_back.f_code.co_filename if frame.f_back else ""
        if frame.f_code.co_name == "<module>" and caller.startswith("<frozen importlib"):
            return is_library(frame.f_code.co_filename)
    return False
