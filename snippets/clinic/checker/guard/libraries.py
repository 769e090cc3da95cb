"""Adapts the libraries that reach the disk without calling today's `open` or `os`.

Some open their files in compiled code, so they are handed the file's place in the overlay. Others kept
the real `open` when they were imported, which in the page is before the check began.
"""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from checker.guard.audit import DATABASES_IN_MEMORY, STARTS_A_PROGRAM, database_file
from checker.guard.redirects import Function, current_overlay, place_to_read, real_disk, replace

Refuse = Callable[[str], NoReturn]

SQLITE_ENDINGS = ("-journal", "-wal", "-shm")
SQLITE_OK, SQLITE_ATTACH = 0, 24
# Each keeps `open` or `os.unlink` under a name of its own, so the program imports it afresh.
KEEP_THE_ORIGINALS = ("bz2", "tarfile", "tempfile")


class Opener(NamedTuple):
    """A function that opens a file in compiled code, and the position and keyword of its path."""

    function: str
    position: int
    keyword: str
    writes: Callable[[list[Any]], bool] = lambda arguments: True
    endings: tuple[str, ...] = ()  # of the files that it keeps beside that path


def reader(function: str, keyword: str) -> Opener:
    return Opener(function, 0, keyword, writes=lambda arguments: False)


OPENERS = {
    "dbm.gnu": [Opener("open", 0, "filename")],
    "dbm.ndbm": [Opener("open", 0, "filename", endings=(".db", ".dir", ".pag"))],
    "h5py._hl.files": [Opener("make_fid", 0, "name", writes=lambda arguments: arguments[1] != "r")],
    "pandas": [reader("read_parquet", "path")],
    "pandas.io.parquet": [Opener("to_parquet", 1, "path")],
    "pyarrow.csv": [Opener("write_csv", 1, "output_file"), reader("read_csv", "input_file")],
    "pyarrow.feather": [Opener("write_feather", 1, "dest"), reader("read_table", "source")],
    "pyarrow.parquet": [Opener("write_table", 1, "where"), reader("read_table", "source")],
    "torch": [Opener("save", 1, "f"), reader("load", "f")],
}


def place_for(given: Any, writes: bool, endings: tuple[str, ...]) -> Any:
    overlay = current_overlay()
    if not overlay or not isinstance(given, str | bytes | os.PathLike):
        return given
    name = os.fsdecode(given)
    name = overlay.substitutes.get(name, name)
    with real_disk():
        if writes:
            place = overlay.writable_with(overlay.resolve_to_save(name), endings)
        else:
            try:
                place = place_to_read(overlay, name, follow_link=True)
            except OSError:  # The library may know more names than the disk does, such as ~/data.
                return given
    return os.fsencode(place) if isinstance(given, bytes) else place


def redirected(original: Function, opener: Opener) -> Function:
    def open_in_overlay(*given: Any, **options: Any) -> Any:
        arguments = list(given)
        writes = opener.writes(arguments)
        if opener.position < len(arguments):
            arguments[opener.position] = place_for(arguments[opener.position], writes, opener.endings)
        elif opener.keyword in options:
            options[opener.keyword] = place_for(options[opener.keyword], writes, opener.endings)
        return original(*arguments, **options)

    return open_in_overlay


def redirected_sqlite(connect: Function, refuse: Refuse) -> Function:
    def authorise(action: int, file: str | None, *_: object) -> int:
        """ATTACH and VACUUM INTO open a second file, and raise no audit event."""
        if action == SQLITE_ATTACH and file not in DATABASES_IN_MEMORY:
            refuse("has SQLite open a second database file")
        return SQLITE_OK

    def connect_in_overlay(database: Any, *more: Any, **options: Any) -> Any:
        name = os.fsdecode(database)
        if file := database_file(name):
            # Even a reader can make files beside the database, so it too gets a copy.
            place = place_for(file, writes=True, endings=SQLITE_ENDINGS)
            if name.startswith("file:"):
                from pathlib import Path

                database = f"{Path(place).absolute().as_uri()}?{name.partition('?')[2]}"
                options["uri"] = True
            else:
                database = place
        connection = connect(database, *more, **options)
        connection.set_authorizer(authorise)
        return connection

    return connect_in_overlay


class Adapter:
    """It comes before Python's own importers, so that it can adapt a library as soon as that is loaded."""

    MODULES = (*OPENERS, "sqlite3", "sqlite3.dbapi2", "multiprocessing.util")

    def __init__(self, undo: ExitStack, refuse: Refuse) -> None:
        self.undo, self.refuse = undo, refuse

    def adapt(self, module: ModuleType) -> None:
        name = module.__name__
        if name in OPENERS:
            for opener in OPENERS[name]:
                # Another version of the library, or a learner's file of that name, may lack the function.
                if original := getattr(module, opener.function, None):
                    replace(self.undo, module, opener.function, redirected(original, opener))
        elif name == "multiprocessing.util":  # It starts a process with no audit event.
            replace(self.undo, module, "spawnv_passfds", lambda *_: self.refuse(STARTS_A_PROGRAM))
        else:
            connect = sys.modules["_sqlite3"].connect
            replace(self.undo, module, "connect", redirected_sqlite(connect, self.refuse))

    def find_spec(self, name: str, *more: Any) -> ModuleSpec | None:
        if name not in self.MODULES:
            return None
        specs = (finder.find_spec(name, *more) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec:
            spec.loader = AdaptingLoader(spec.loader, self.adapt)  # type: ignore[assignment]
        return spec


class AdaptingLoader:
    def __init__(self, loader: Any, adapt: Callable[[ModuleType], None]) -> None:
        self.loader, self.adapt = loader, adapt

    def __getattr__(self, name: str) -> Any:
        return getattr(self.loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self.loader.exec_module(module)
        self.adapt(module)


def install(undo: ExitStack, refuse: Refuse) -> None:
    """Call it after redirects.install."""
    adapter = Adapter(undo, refuse)
    sys.meta_path.insert(0, adapter)
    undo.callback(sys.meta_path.remove, adapter)
    for name in Adapter.MODULES:
        if module := sys.modules.get(name):
            adapter.adapt(module)
    hidden = {name: sys.modules.pop(name) for name in KEEP_THE_ORIGINALS if name in sys.modules}
    undo.callback(sys.modules.update, hidden)
    # NumPy cannot be imported twice, and this table is where loadtxt and savetxt keep `open`.
    if datasource := sys.modules.get("numpy.lib._datasource"):
        openers = datasource._file_openers._file_openers
        undo.callback(openers.update, {None: openers[None]})
        openers[None] = open
    # shutil.copy2 prefers this on Windows, and falls back on `open` without it.
    if copy_file := getattr(windows := sys.modules.get("_winapi"), "CopyFile2", None):
        delattr(windows, "CopyFile2")
        undo.callback(setattr, windows, "CopyFile2", copy_file)
