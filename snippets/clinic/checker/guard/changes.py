"""Which files a run would have left different, had it been let at the disk."""

import os
from collections.abc import Iterator

from checker.guard.overlay import Overlay, is_folder
from checker.guard.redirects import real_disk
from checker.guard.scratch import is_inside


def version_of(place: str) -> tuple[int, int, int]:
    status = os.lstat(place)
    return status.st_size, status.st_mtime_ns, status.st_mode


def written_at(overlay: Overlay, path: str) -> Iterator[str]:
    """The files at this path or under it that differ from the real ones. A new, empty folder counts."""
    place = overlay.locate(path)
    if place == path:
        return
    if is_folder(place):
        names = overlay.names_in(path) if os.access(place, os.R_OK | os.X_OK) else []
        for name in names:
            yield from written_at(overlay, os.path.join(path, name))
        if not names and not os.path.isdir(path):
            yield path
    elif not os.path.lexists(path) or version_of(place) != version_of(path):
        # An open SQLite database has these beside it. The -wal holds changes to the database itself.
        if path.endswith("-wal") and os.path.getsize(place):
            yield path.removesuffix("-wal")
        elif not path.endswith(("-wal", "-shm", "-journal")):
            yield path


def removed_at(overlay: Overlay, path: str) -> Iterator[str]:
    """The real files at this path or under it that are gone. A folder that is gone stands for all of it."""
    place = overlay.locate(path)
    if place == path or not os.path.lexists(path):
        return
    if not os.path.lexists(place):
        yield path
    elif is_folder(path) and os.access(path, os.R_OK | os.X_OK):
        for name in os.listdir(path):
            yield from removed_at(overlay, os.path.join(path, name))


def is_temporary_folder(overlay: Overlay, path: str) -> bool:
    """A library such as joblib makes one, and would remove it as Python exits."""
    scratch = os.path.dirname(overlay.folder)
    return os.path.dirname(path) in ("/dev/shm", os.path.dirname(scratch)) and is_folder(overlay.locate(path))


def changes_in(overlay: Overlay, folder: str) -> tuple[list[str], list[str]]:
    """What would be written, and what would be removed. A name is short if it is in the folder."""
    written: set[str] = set()
    removed: set[str] = set()
    with real_disk():
        for path in overlay.places.keys() - overlay.made_by_imports:
            removed.update(removed_at(overlay, path))
            if overlay.exists(path):
                written.update(written_at(overlay, path))
        written = {path for path in written if not is_temporary_folder(overlay, path)}

    def names(paths: set[str]) -> list[str]:
        return sorted(os.path.relpath(path, folder) if is_inside(path, folder) else path for path in paths)

    return names(written), names(removed)
