"""`mkdocs build` from nothing, on a small and a large course."""

import shutil
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from benchmarks.courses import check_whole, generate
from benchmarks.timing import MEMORY, SCRIPTS, against, alone, peak_megabytes, seconds_of, within
from slopewise.site import assets

# For each number of lessons: how many builds are timed, and the target.
SIZES = {13: (3, 2), 130: (1, 2)}
MOST_MEMORY = 1.5  # times stock's
Cost = TypeVar("Cost")


def built(root: Path, lessons: int, stock: bool, cost_of: Callable[..., Cost]) -> Cost:
    generate(root, lessons, stock=stock)
    cost = cost_of(SCRIPTS / "mkdocs", "build", cwd=root)
    check_whole((root / f"site/lessons/lesson{lessons - 1}/index.html").read_text(encoding="utf-8"), stock)
    shutil.rmtree(root)
    return cost


def measure(folder: Path) -> Iterator[str]:
    assets.course(), assets.python()  # made once for an installation, not for a build
    root, costs = folder / "course", {}
    for lessons, (repeats, target) in SIZES.items():
        rounds = [
            [built(root, lessons, stock, seconds_of) for stock in (False, True)] for _ in range(repeats)
        ]
        seconds, stock_seconds = map(statistics.median, zip(*rounds))
        yield against(f"{lessons} lessons, from nothing", seconds, stock_seconds, target)
        memory, stock_memory = (built(root, lessons, stock, peak_megabytes) for stock in (False, True))
        for kind in MEMORY:
            what, other = f"{lessons} lessons, peak memory as summed {kind}", stock_memory[kind]
            yield within(what, memory[kind], other, MOST_MEMORY * other, "MB")
        costs[lessons] = {"time": seconds} | memory
    few, many = SIZES
    for what, small in costs[few].items():
        yield alone(
            f"{few} to {many} lessons, growth in {what}", costs[many][what] / small, many / few, "times"
        )
