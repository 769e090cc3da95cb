"""The worker's way in: a job arrives as JSON, and its result leaves as JSON."""

import gc
import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress

from .exercises import verdict
from .messages import Job, ReportJob
from .packs import FINDER, Wanted
from .programs import run_block
from .running import UPLOAD, Ending, run
from .screen import Screen
from .widgets import first_frame, next_frame

install = FINDER.install

# Start-up is over: undo sitecustomize.py.
del sys.modules["asyncio"], sys.modules["traceback"]
gc.freeze()
gc.enable()


def report(job: ReportJob) -> Ending:
    """Give the reader's file to a snippet that takes `FILE --page`, and prints a report's parts as JSON."""
    printed = io.StringIO()
    ending = run(job["files"], job["main"], printed, arguments=[UPLOAD, "--page", *job["flags"]])
    if ending.cause in ("", "SystemExit") and not ending.detail:
        ending.found = json.loads(printed.getvalue())
    return ending


def perform(job: Job, screen: Screen) -> Ending:
    if job["kind"] == "report":
        return report(job)
    if job["kind"] == "next":
        return next_frame(job, screen)
    return {"run": run_block, "check": verdict, "call": first_frame}[job["kind"]](job, screen)


def handle(message: str, show: Callable[[str], object]) -> str:
    screen = Screen(show)
    FINDER.wanted = None
    # Python imports for its own use at any moment, so a pack can be wanted outside the reader's code too.
    with suppress(Wanted):
        ending = perform(json.loads(message), screen)
    screen.finish()
    return json.dumps({"wanted": FINDER.wanted} if FINDER.wanted else vars(ending))
