"""Stands in for `open` and the file functions of `os`, and sends each call to an overlay.

pathlib, shutil, tempfile, pickle, logging and NumPy all reach the disk through these.
"""

import builtins
import errno
import functools
import genericpath
import io
import os
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from checker.guard.audit import WRITING
from checker.guard.listing import Entry, Listing
from checker.guard.overlay import Overlay, failure

Function = Callable[..., Any]

TERMINALS = (os.devnull, "/dev/stdout", "/dev/stderr", "/dev/tty")
ABILITIES = (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids)


class State:
    """It is the module's, since a library that was imported during a check keeps our stand-ins."""

    overlay: Overlay | None = None
    lock = threading.RLock()
    thread_on_real_disk: int | None = None
    names_by_descriptor: dict[int, str] = {}  # noqa: RUF012


@contextmanager
def real_disk() -> Iterator[None]:
    """Turns the stand-ins off for this thread. Other threads wait for their turn."""
    with State.lock:
        before, State.thread_on_real_disk = State.thread_on_real_disk, threading.get_ident()
        try:
            yield
        finally:
            State.thread_on_real_disk = before


def current_overlay() -> Overlay | None:
    return None if State.thread_on_real_disk == threading.get_ident() else State.overlay


class StandIn:
    """A class, so that it does not become a method when a library keeps it in a class of its own."""

    def __init__(self, original: Function, redirect: Function) -> None:
        functools.update_wrapper(self, original)
        self.original, self.redirect = original, redirect

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if not (overlay := current_overlay()):
            return self.original(*arguments, **options)
        try:
            with real_disk():
                return self.redirect(overlay, self.original, *arguments, **options)
        except OSError as error:
            if error.filename and arguments and isinstance(arguments[0], str | bytes | os.PathLike):
                error.filename = os.fspath(arguments[0])
            raise


def name_of(given: Any, dir_fd: int | None = None) -> str:
    if isinstance(given, int):
        if given not in State.names_by_descriptor:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        return State.names_by_descriptor[given]
    name = os.fsdecode(given)
    return name if dir_fd is None else os.path.join(name_of(dir_fd), name)


def place_to_read(overlay: Overlay, name: str, follow_link: bool) -> str:
    name = overlay.substitutes.get(name, name)
    return overlay.locate(overlay.resolve(name, follow_link)) if overlay.places else name


def place_to_write(overlay: Overlay, name: str, flags: int) -> str:
    if name in TERMINALS:
        return os.devnull
    if flags & os.O_CREAT and flags & os.O_EXCL:
        return overlay.vacant(overlay.resolve_to_save(name, follow_link=False))
    path = overlay.resolve_to_save(name) if flags & os.O_CREAT else overlay.resolve(name)
    if overlay.exists(path) or not flags & os.O_CREAT:
        mode = os.stat(overlay.locate(path)).st_mode
        if stat.S_ISDIR(mode):
            raise failure(errno.EISDIR, name)
        if not stat.S_ISREG(mode):  # A device or a pipe cannot be copied, so the audit will refuse it.
            return overlay.locate(path)
        overlay.require_permission(path)
    return overlay.writable(path, keep_contents=not flags & os.O_TRUNC)


def open_descriptor(
    overlay: Overlay,
    original: Function,
    path: Any,
    flags: int,
    mode: int = 0o777,
    *,
    dir_fd: int | None = None,
) -> int:
    name = name_of(os.fspath(path), dir_fd)
    if flags & WRITING:
        place = place_to_write(overlay, name, flags)
    else:
        place = place_to_read(overlay, name, follow_link=not flags & getattr(os, "O_NOFOLLOW", 0))
    descriptor: int = original(place, flags, mode)
    State.names_by_descriptor[descriptor] = os.path.join(overlay.working_folder, name)
    return descriptor


def read(overlay: Overlay, original: Function, path: Any, *more: Any, **options: Any) -> Any:
    if isinstance(path, int):
        return original(path, *more, **options)
    name = name_of(path, options.pop("dir_fd", None))
    follow_link = options.get("follow_symlinks", original.__name__ not in ("lstat", "readlink"))
    place = place_to_read(overlay, name, follow_link)
    return original(os.fsencode(place) if isinstance(path, bytes) else place, *more, **options)


def may_access(overlay: Overlay, original: Function, *arguments: Any, **options: Any) -> bool:
    try:
        return bool(read(overlay, original, *arguments, **options))
    except OSError:
        return False


def change(overlay: Overlay, original: Function, path: Any, *more: Any, **options: Any) -> None:
    """Changes a file's mode, owner, times or length. Those of a link are left as they are."""
    follow_link = options.pop("follow_symlinks", original.__name__ not in ("lchmod", "lchown", "lchflags"))
    resolved = overlay.resolve(name_of(path, options.pop("dir_fd", None)), follow_link)
    if not stat.S_ISLNK(os.lstat(overlay.locate(resolved)).st_mode):
        original(overlay.writable(resolved), *more, **options)


def make(overlay: Overlay, original: Function, path: Any, *more: Any, **options: Any) -> None:
    name = name_of(path, options.pop("dir_fd", None))
    original(
        overlay.vacant(overlay.resolve_to_save(name, follow_link=False, as_folder=True)), *more, **options
    )


def make_link(overlay: Overlay, original: Function, src: Any, dst: Any, *more: Any, **options: Any) -> None:
    make(overlay, functools.partial(original, src), dst, *more, **options)


def remove(overlay: Overlay, original: Function, path: Any, *, dir_fd: int | None = None) -> None:
    resolved = overlay.resolve(name_of(path, dir_fd), follow_link=False)
    overlay.remove(resolved, as_folder=original.__name__ == "rmdir")


def rename(overlay: Overlay, original: Function, src: Any, dst: Any, **folders: int | None) -> None:
    old = overlay.resolve(name_of(src, folders.get("src_dir_fd")), follow_link=False)
    name = name_of(dst, folders.get("dst_dir_fd"))
    new = overlay.resolve_to_save(name, follow_link=False, as_folder=os.path.isdir(overlay.locate(old)))
    if os.name == "nt" and original.__name__ == "rename" and overlay.exists(new):
        raise failure(errno.EEXIST, new)
    overlay.rename(old, new)


def list_names(overlay: Overlay, original: Function, path: Any = None) -> list[Any]:
    names = overlay.names_in(overlay.resolve("." if path is None else name_of(path)))
    return [os.fsencode(name) for name in names] if isinstance(path, bytes) else names


def list_entries(overlay: Overlay, original: Function, path: Any = None) -> Listing:
    given = "." if path is None else path
    folder = overlay.resolve(name_of(given))
    prefix = "" if isinstance(given, int) else os.fspath(given)
    return Listing(
        Entry(name, os.path.join(prefix, name), os.path.join(folder, os.fsdecode(name)))
        for name in list_names(overlay, original, given)
    )


def change_folder(overlay: Overlay, original: Function, path: Any) -> None:
    """The process moves too, so that compiled code finds its data."""
    folder = overlay.resolve_folder(name_of(path))
    original(overlay.locate(folder))
    overlay.working_folder = folder


def working_folder(overlay: Overlay, original: Function) -> str | bytes:
    return os.fsencode(overlay.working_folder) if original.__name__ == "getcwdb" else overlay.working_folder


REDIRECTS: dict[Function, str] = {
    open_descriptor: "open",
    read: "stat lstat readlink statvfs listxattr getxattr",
    may_access: "access",
    change: "chmod lchmod chown lchown chflags lchflags utime truncate setxattr removexattr",
    make: "mkdir mkfifo mknod",
    make_link: "symlink",
    remove: "remove unlink rmdir",
    rename: "rename replace",
    list_names: "listdir",
    list_entries: "scandir",
    change_folder: "chdir",
    working_folder: "getcwd getcwdb",
}


class Open:
    """Python's `open`, made to get its descriptor from `os.open`."""

    def __init__(self, original: Function) -> None:
        functools.update_wrapper(self, original)
        self.original = original

    def __call__(self, file: Any, *more: Any, opener: Function | None = None, **options: Any) -> Any:
        if isinstance(file, int) or not current_overlay():
            return self.original(file, *more, opener=opener, **options)
        name = os.fspath(file)

        def descriptor(_: str, flags: int) -> Any:
            return opener(name, flags) if opener else os.open(name, flags, 0o666)

        # The audit judges the name that is given here, even though the opener does not use it.
        try:
            opened = self.original(os.devnull, *more, opener=descriptor, **options)
        except IsADirectoryError:
            raise failure(errno.EISDIR, name) from None
        buffer: Any = getattr(opened, "buffer", opened)
        getattr(buffer, "raw", buffer).name = name
        return opened


def replace(undo: ExitStack, owner: Any, name: str, value: Any) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def install(undo: ExitStack) -> None:
    for redirect, names in REDIRECTS.items():
        for name in names.split():
            if original := getattr(os, name, None):
                stand_in = StandIn(original, redirect)
                replace(undo, os, name, stand_in)
                # shutil looks here to see what each function can do.
                for able in ABILITIES:
                    if original in able:
                        able.add(stand_in)
                        undo.callback(able.discard, stand_in)
    for name in ("chmod", "chown", "chdir"):
        if hasattr(os, f"f{name}"):
            replace(undo, os, f"f{name}", getattr(os, name))
    # On Windows these are compiled, and do not call os.stat.
    for name in ("exists", "lexists", "isdir", "isfile", "islink"):
        if hasattr(genericpath, name):
            replace(undo, os.path, name, getattr(genericpath, name))
    opening = Open(io.open)
    replace(undo, builtins, "open", opening)
    replace(undo, io, "open", opening)
    undo.callback(setattr, State, "overlay", None)
