"""The worker's way in: a job arrives as JSON, and its result leaves as JSON."""

import importlib
import io
import json
import math
import sys
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from .index import PACKS
from .running import run
from .screen import Screen

MOST_POINTS = 20_000


class Wanted(BaseException):
    """Python cannot wait for a download, so the page fetches the pack and sends the job again."""


class PackFinder:
    """Last in line among the importers, so it sees only the modules that nobody has."""

    def __init__(self) -> None:
        self.installed: set[str] = set()
        self.wanted: str | None = None

    def find_spec(self, name: str, *_: object) -> None:
        if name in PACKS and PACKS[name] not in self.installed:
            self.wanted = PACKS[name]
            raise Wanted


FINDER = PackFinder()


def install(name: str, pack: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(pack)) as archive:
        archive.extractall(f"/packs/{name}")
    sys.path.append(f"/packs/{name}")
    FINDER.installed.add(name)
    if name in PACKS:
        importlib.import_module(name)  # once, as a part of the clean state


def as_float(number: Any) -> float:
    try:
        return number + 0.0 if isinstance(number, int | float) else float(number.item())
    except OverflowError:
        return math.inf


def curve(names: dict[str, Any]) -> dict[str, Any]:
    """The list named `losses`, thinned. Its numbers are text, since JSON has no inf or nan."""
    try:
        losses = [as_float(loss) for loss in names["losses"]] if hasattr(names["losses"], "__len__") else []
    except (KeyError, TypeError, ValueError, AttributeError):
        losses = []
    stride = len(losses) // MOST_POINTS + 1
    lone = [loss] if isinstance(loss := names.get("loss"), float) else []
    return {
        "losses": [json.dumps(loss) for loss in losses[::stride]],
        "stride": stride,
        "overflowed": not all(map(math.isfinite, losses + lone)),
    }


def run_live(job: dict[str, Any], screen: Screen) -> dict[str, Any]:
    return asdict(run(job["files"], job["main"], screen, look=curve))


JOBS = {"run": run_live}


def handle(message: str, show: Callable[[str], object]) -> str:
    job, screen = json.loads(message), Screen(show)
    FINDER.wanted = None
    sys.meta_path.append(FINDER)
    try:
        result = JOBS[job["kind"]](job, screen)
    finally:
        sys.meta_path.remove(FINDER)
    screen.finish()
    return json.dumps({"wanted": FINDER.wanted} if FINDER.wanted else result)
