"""Runs one program as `python` would, in a folder of its own, and says what became of it.

Whatever can wait until after the first output is imported where it is used.
"""

import builtins
import contextvars
import io
import linecache
import sys
import types
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from os import chdir
from pathlib import Path
from typing import Any, NoReturn, TextIO, cast

from .cleaning import CleanState
from .screen import Flood, Screen

UPLOAD = "/tmp/upload"  # where worker.ts puts the bytes that come with a job


class NoKeyboard(BaseException):
    pass


class StoppedAbove(Exception):
    """The code above a block has failed. It holds that block's name, or "" for code that is not shown."""


def no_input(prompt: object = "") -> NoReturn:
    raise NoKeyboard


class Ending:
    """`cause` is empty after a normal end, and otherwise the name of what was raised."""

    def __init__(
        self, cause: str = "", detail: str = "", traceback: str = "", line: int | None = None
    ) -> None:
        self.cause, self.detail, self.traceback, self.line = cause, detail, traceback, line
        self.found: Any = None
        self.stopped_above: str | None = None  # as StoppedAbove has it
        self.changed_above: list[str] = []  # the blocks whose edits the run depended on


def ending_of(error: BaseException, path: Path, home: Path) -> Ending:
    if isinstance(error, StoppedAbove) and error.__cause__:
        ending = ending_of(error.__cause__, path, home)
        ending.stopped_above, ending.line = str(error), None
        return ending
    if isinstance(error, SystemExit):
        return Ending("SystemExit", "" if error.code in (None, 0) else str(error.code))
    import traceback

    report = traceback.TracebackException.from_exception(error)
    report.__cause__ = report.__context__ = None
    report.stack[:] = [frame for frame in report.stack if frame.filename.startswith(str(home))]
    lines = [frame.lineno for frame in report.stack if frame.filename == str(path)]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines.append(error.lineno)
    parts = list(report.format())
    if len(parts) > 24:  # functions that call each other for ever
        parts[10:-10] = ["  …\n"]
    text = "" if isinstance(error, Flood | NoKeyboard) else "".join(parts)[-10_000:]
    text = text.replace(f"{path.parent}/", "").replace(f"{home}/", "")
    named = (part.partition(": ")[2] for part in report.format_exception_only() if part[0] != " ")
    detail = str(error.name) if isinstance(error, ModuleNotFoundError) else next(named, "").strip()[:300]
    return Ending(type(error).__name__, detail, text, lines[-1] if lines else None)


def compiled(code: str, path: Path, first_line: int = 1) -> types.CodeType:
    """Code that is in no file. A traceback can still quote it, beside other code of the same path."""
    name, new = str(path), code.splitlines(keepends=True)
    known = linecache.cache.get(name, ())
    lines = known[2] if len(known) == 4 else []
    lines += ["\n"] * (first_line - 1 - len(lines))
    lines[first_line - 1 : first_line - 1 + len(new)] = [line.removesuffix("\n") + "\n" for line in new]
    linecache.cache[name] = 0, None, lines, name
    return compile("\n" * (first_line - 1) + code, name, "exec", dont_inherit=True)


def empty_folder() -> Path:
    if sys.platform == "emscripten":  # the disk is the page's own, and tempfile is slow to import
        return Path("/home/reader")
    import tempfile

    return Path(tempfile.mkdtemp()).resolve()


@contextmanager
def folder_with(files: Mapping[str, str | bytes]) -> Iterator[Path]:
    home = empty_folder()
    for name, content in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else content.encode(errors="surrogateescape")
        (home / name).write_bytes(data)
    try:
        yield home
    finally:
        import shutil

        shutil.rmtree(home, ignore_errors=True)
        for folder in [known for known in sys.path_importer_cache if known.startswith(str(home))]:
            del sys.path_importer_cache[folder]


def run(
    files: Mapping[str, str | bytes],
    main: str,
    screen: Screen | io.StringIO,
    *,
    code: str | None = None,
    arguments: Sequence[str] = (),
    prepare: Callable[[dict[str, Any], Path], object] = lambda names, home: None,
    look: Callable[[dict[str, Any]], Any] = lambda names: None,
    keep: bool = False,
) -> Ending:
    """`prepare` sets the program's names first. `look` reads them last, even after an error.

    `code` runs in the place of the main file's own. With `keep`, the names outlive the run, so that its
    functions can still be called.
    """
    state, module = CleanState(), types.ModuleType("__main__")
    names, ending = vars(module), Ending()
    with folder_with(files) as home:
        path = home / main
        path.parent.mkdir(parents=True, exist_ok=True)

        def execute() -> None:
            prepare(names, home)
            module.__file__ = str(path)
            exec(compiled(str(files[main]) if code is None else code, path), names)

        def inspect() -> None:
            ending.found = look(names)

        def warn(message: Warning | str, category: type[Warning], file: str, line: int, *_: object) -> None:
            place = f" (line {line})" if file == str(path) else ""
            screen.write(f"{category.__name__}: {message}{place}\n")

        chdir(path.parent)
        sys.path.insert(0, str(path.parent))
        sys.argv, sys.stdin, sys.dont_write_bytecode = [str(path), *arguments], io.StringIO(), True
        sys.modules["__main__"] = module
        builtins.input, warnings.showwarning = no_input, warn  # type: ignore[assignment]
        context = contextvars.Context()  # where decimal and NumPy keep their settings
        with redirect_stdout(cast(TextIO, screen)), redirect_stderr(cast(TextIO, screen)):
            for step in (execute, inspect):
                try:
                    context.run(step)
                except MemoryError:
                    names.clear()
                    ending = Ending("MemoryError")
                except BaseException as error:
                    sys.setrecursionlimit(state.depth)
                    ending = ending if ending.cause else ending_of(error, path, home)
        state.restore()
        if not keep:
            names.clear()
        linecache.clearcache()
    return ending
