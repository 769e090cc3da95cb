"""The worker's way in: a job arrives as JSON, and its result leaves as JSON."""

import gc
import io
import json
import math
import sys
from collections.abc import Callable
from typing import Any

from .exercises import check, judge
from .packs import FINDER
from .running import run
from .screen import Screen

MOST_POINTS = 20_000


install = FINDER.install

# Start-up is over: undo sitecustomize.py.
del sys.modules["asyncio"], sys.modules["traceback"]
gc.freeze()
gc.enable()


def as_float(number: Any) -> float:
    try:
        return float(number.item() if hasattr(number, "item") else number + 0)
    except OverflowError:
        return math.inf


def curve(names: dict[str, Any]) -> dict[str, Any]:
    """The list named `losses`, thinned. Its numbers are text, since JSON has no inf or nan."""
    try:
        found = names["losses"] if hasattr(names["losses"], "__len__") else []
        losses = [loss if type(loss) is float else as_float(loss) for loss in found]
    except (KeyError, TypeError, ValueError, AttributeError):
        losses = []
    stride = len(losses) // MOST_POINTS + 1
    kept = losses[::stride]
    lone = [loss] if isinstance(loss := names.get("loss"), float) else []
    return {
        "losses": json.dumps(kept)[1:-1],
        "stride": stride,
        "grew": bool(losses) and losses[-1] > 2 * abs(losses[0]),
        "overflowed": not all(map(math.isfinite, losses + lone)),
    }


def run_live(job: dict[str, Any], screen: Screen) -> dict[str, Any]:
    return vars(run(job["files"], job["main"], screen, look=curve))


def report(job: dict[str, Any], screen: Screen) -> dict[str, Any]:
    """Give the reader's file to a snippet that takes `FILE --page`, and prints a report's parts as JSON."""
    printed = io.StringIO()
    ending = run(job["files"], job["main"], printed, arguments=["/tmp/upload", "--page", *job["flags"]])
    if ending.cause in ("", "SystemExit") and not ending.detail:
        ending.found = json.loads(printed.getvalue())
    return vars(ending)


JOBS = {"run": run_live, "report": report, "check": check, "judge": judge}


def handle(message: str, show: Callable[[str], object]) -> str:
    job, screen = json.loads(message), Screen(show)
    FINDER.wanted = None
    result = JOBS[job["kind"]](job, screen)
    screen.finish()
    return json.dumps({"wanted": FINDER.wanted} if FINDER.wanted else result)
