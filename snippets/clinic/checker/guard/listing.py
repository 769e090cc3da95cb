"""What `os.scandir` gives during a check. Python's own entries can describe only the real disk."""

import os
from collections.abc import Iterable
from typing import Any


class Entry:
    """It has the methods of os.DirEntry. Each asks `os`, which answers from the overlay."""

    def __init__(self, name: Any, path: Any, full_path: str) -> None:
        self.name, self.path, self.full_path = name, path, full_path

    def __fspath__(self) -> Any:
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self.full_path, follow_symlinks=follow_symlinks)

    def inode(self) -> int:
        return os.lstat(self.full_path).st_ino

    def is_symlink(self) -> bool:
        return os.path.islink(self.full_path)

    def is_junction(self) -> bool:
        return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isdir(self.full_path) and (follow_symlinks or not self.is_symlink())

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isfile(self.full_path) and (follow_symlinks or not self.is_symlink())


class Listing:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = iter(list(entries))

    def __iter__(self) -> "Listing":
        return self

    def __next__(self) -> Entry:
        return next(self.entries)

    def __enter__(self) -> "Listing":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.entries = iter(())
