"""Executes one snippet in this process, as `python` would, and captures what it does."""

import io
import os
import sys
import tokenize
import traceback
import types
import warnings
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from slopewise.problems import Problem
from slopewise.running.inputs import watch_files
from slopewise.running.result import Run
from slopewise.running.source import Source
from slopewise.running.values import own_values

MOST_CHARACTERS = 100_000
BACKEND = "slopewise.running.matplotlib_backend"


def top_level_line() -> int:
    """The line of the snippet itself that is running, whatever it has called."""
    snippet = vars(sys.modules["__main__"])
    lines = [line for frame, line in traceback.walk_stack(sys._getframe()) if frame.f_globals is snippet]
    return lines[-1] if lines else 0


class Capture(io.TextIOBase):
    """Stands in for the terminal. `finish` takes the run, and ends the process."""

    encoding = "utf-8"

    def __init__(self, root: Path, name: str, finish: Callable[[Run], NoReturn]) -> None:
        self.root, self.name, self.path, self.finish = root, name, root / name, finish
        self.run = Run()
        self.size = 0

    def fail(self, line: int | None, cause: str) -> NoReturn:
        place = f"{self.name}:{line}" if line else self.name
        self.finish(Run(inputs=self.run.inputs, failure=f"{place}: {cause}"))

    def write(self, text: str) -> int:
        line, printed = top_level_line(), self.run.printed
        self.size += len(text)
        if self.size > MOST_CHARACTERS:
            self.fail(line, f"printed more than {MOST_CHARACTERS:,} characters. Print less often.")
        earlier = printed.pop()[1] if printed and printed[-1][0] == line else ""
        printed.append((line, earlier + text))
        return len(text)

    def warn(
        self,
        message: Warning | str,
        category: type[Warning],
        filename: str,
        lineno: int,
        *_: object,
        **__: object,
    ) -> None:
        # The compiler warns before any line is running.
        self.fail(top_level_line() or lineno, f"warned {category.__name__}: {message}")

    def execute(self) -> NoReturn:
        os.chdir(self.path.parent)
        sys.path.insert(0, str(self.path.parent))
        sys.argv = [str(self.path)]
        sys.dont_write_bytecode = True
        sys.stdout = sys.stderr = self
        warnings.showwarning = self.warn
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = str(self.path)
        watch_files(self.run, self.root / "snippets")
        list(os.walk("."))  # so that the preview notices any data that changes beside it
        try:
            with tokenize.open(self.path) as file:
                self.run.text = file.read()
            source = Source.parse(self.name, self.run.text)
        except Problem as problem:
            self.finish(Run(failure=str(problem)))
        except (SyntaxError, UnicodeError):
            self.fail(None, "is not UTF-8 text. Save it as UTF-8.")
        if "matplotlib" in self.run.text:
            import_module(BACKEND).prepare_for(self.run.text)
        try:
            exec(compile(self.run.text, self.path, "exec", dont_inherit=True), vars(main))
        except BaseException as error:
            self.judge(error, source.raises)
        else:
            if source.raises:
                self.fail(None, f'declares "# raises: {source.raises}", but ran to its end.')
        if backend := sys.modules.get(BACKEND):
            self.run.figures, self.run.drawn_by = backend.shown, backend.DRAWN_BY
            if backend.pyplot.get_fignums():
                self.fail(None, "drew a figure and never showed it. End the drawing with plt.show().")
        if not (self.run.raised and self.run.raised[1] in ("SyntaxError", "IndentationError", "TabError")):
            self.run.values, self.run.unshowable = own_values(self.run.text, vars(main))
        self.finish(self.run)

    def judge(self, error: BaseException, declared: str | None) -> None:
        kind = type(error).__name__
        frames = [(frame.filename, frame.lineno or 0) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno or 0))
        own = [line for file, line in frames if file == str(self.path)]
        if kind == declared:
            self.run.raised = (own[0], kind)
            return
        cause = f"exited early, with {error!r}" if isinstance(error, SystemExit) else f"{kind}: {error}"
        file, line = [frame for frame in frames if frame[0].startswith(str(self.root / "snippets"))][-1]
        if file != str(self.path):
            cause += f" (in {Path(file).resolve().relative_to(self.root).as_posix()}:{line})"
        self.fail(own[-1], cause + (f". It declares {declared}." if declared else ""))
