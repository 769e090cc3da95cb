"""Lets builds that run at the same time take turns with a folder."""

from pathlib import Path

from filelock import BaseFileLock, FileLock
from platformdirs import user_cache_path

from slopewise import digest


def cache_folder() -> Path:
    return user_cache_path("slopewise", ensure_exists=True)


def lock_for(folder: Path) -> BaseFileLock:
    """Its file is in the cache, so that a course gets no litter. The system frees it if a build is killed."""
    return FileLock(cache_folder() / "locks" / digest(str(folder.resolve())), thread_local=False)
