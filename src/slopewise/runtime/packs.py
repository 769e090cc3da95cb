"""Finds the modules that start-up left out, and says which pack the page must fetch for them."""

import importlib
import io
import sys
from importlib.machinery import ModuleSpec, PathFinder

from .index import PACKS


class Wanted(BaseException):
    """Python cannot wait for a download, so the page fetches the pack and sends the job again."""


class PackFinder:
    """Last in line among the importers, so it sees only the modules that nobody else has."""

    def __init__(self) -> None:
        self.installed: list[str] = []
        self.wanted: str | None = None

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        inside = name.rpartition(".")[0].replace(".", "/")
        spec = PathFinder.find_spec(name, [f"/packs/{pack}/{inside}" for pack in self.installed])
        if not spec and name in PACKS and PACKS[name] not in self.installed:
            self.wanted = PACKS[name]
            raise Wanted
        return spec

    def install(self, name: str, pack: bytes) -> None:
        import zipfile  # here, to keep it out of start-up

        with zipfile.ZipFile(io.BytesIO(pack)) as archive:
            archive.extractall(f"/packs/{name}")
        self.installed.append(name)
        if PACKS.get(name) == name:
            importlib.import_module(name)  # once, as a part of the clean state


FINDER = PackFinder()
sys.meta_path.append(FINDER)
