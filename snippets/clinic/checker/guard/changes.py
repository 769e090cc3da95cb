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


def changes_in(overlays: list[Overlay], folder: str) -> tuple[list[str], list[str]]:
    """What would be written, and what would be removed. A name is short if it is in the folder."""
    written: set[str] = set()
    removed: set[str] = set()
    seen: set[tuple[str, str]] = set()
    with real_disk():
        for overlay in overlays:
            for path, place in overlay.places.items() - seen:
                if path in overlay.made_by_imports:
                    continue
                if os.path.lexists(place):
                    written.update(written_at(overlay, path))
                elif os.path.lexists(path):
                    removed.add(path)
            seen.update(overlay.places.items())

    def names(paths: set[str]) -> list[str]:
        return sorted(os.path.relpath(path, folder) if is_inside(path, folder) else path for path in paths)

    return names(written), names(removed)
