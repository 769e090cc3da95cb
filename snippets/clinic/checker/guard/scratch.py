"""The temporary folder that takes a check's writes.

tempfile is not used, since it is slow to import, and is one more download for the page.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PREFIX = "slopewise-check-"
ONLY_THE_OWNER = 0o700


class NoScratchFolder(Exception):
    pass


def make_folder() -> str:
    name = PREFIX + os.urandom(8).hex()
    chosen = [os.environ.get(variable) for variable in ("TMPDIR", "TEMP", "TMP")]
    for parent in filter(None, [*chosen, "/tmp", "/var/tmp"]):
        folder = os.path.join(os.path.realpath(parent), name)
        with suppress(OSError):
            os.mkdir(folder, ONLY_THE_OWNER)
            return folder
    raise NoScratchFolder(
        "The checker cannot make a temporary folder. Set TMPDIR to one that you can write in."
    )


def remove_folder(folder: str) -> None:
    """Even what the program made read-only goes. No link is followed."""
    os.chmod(folder, ONLY_THE_OWNER)
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        with suppress(OSError):
            if os.path.islink(path):
                os.remove(path)
            elif os.path.isdir(path):
                remove_folder(path)
            else:
                os.chmod(path, ONLY_THE_OWNER)  # Windows cannot remove a read-only file.
                os.remove(path)
    os.rmdir(folder)


@contextmanager
def scratch_folder() -> Iterator[str]:
    folder = make_folder()
    try:
        yield folder
    finally:
        with suppress(OSError):
            remove_folder(folder)


def is_inside(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))
