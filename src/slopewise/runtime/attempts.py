"""Runs an answer in its place on the page, and works out each of its exercise's probes."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from .messages import BlockJob, Task
from .page import InPage, Names
from .results import plain
from .running import ending_of
from .screen import Screen

KNOWN: dict[str, list[Any]] = {}


def task_of(job: BlockJob) -> Task:
    return job["page"]["blocks"][job["block"]]["task"]


def in_page(job: BlockJob, code: str) -> InPage:
    return InPage(job, code, then=[probe["code"] for probe in task_of(job)["probes"]])


class Attempt:
    """`results` has one item for each probe: its plain value, or the Ending that stopped it."""

    def __init__(self, program: InPage, screen: Screen | io.StringIO) -> None:
        self.block = program.block
        self.results: list[Any] = []
        self.unset: list[str] = []
        self.ending = program.run(screen, self.look)
        if (self.ending.cause, self.ending.detail, self.ending.stopped_above) == ("SystemExit", "", None):
            self.ending.cause = ""

    def look(self, names: Names) -> None:
        task, path = self.block["task"], Path(names["__file__"])
        self.unset = [name for name in self.block["withheld"] if name not in names]
        for probe in task["probes"]:
            try:
                with redirect_stdout(None), redirect_stderr(None):
                    self.results.append(plain(eval(probe["code"], names)))
            except (Exception, SystemExit) as error:
                self.results.append(ending_of(error, path, path.parents[self.block["file"].count("/")]))


def key_of(program: InPage) -> str:
    return repr((program.block["name"], program.block["task"]["probes"], program.code, program.steps))


def attempted(program: InPage, screen: Screen | io.StringIO) -> Attempt:
    """The results of the author's code are kept, since a run of it may repeat the lesson's training."""
    attempt, task = Attempt(program, screen), program.block["task"]
    is_authors = program.code in (task["solution"], *(mistake["code"] for mistake in task["mistakes"]))
    if is_authors and not attempt.ending.cause:  # With a cause, it may only be waiting for a download.
        KNOWN[key_of(program)] = attempt.results
    return attempt


def results_of(job: BlockJob, code: str) -> list[Any]:
    """What the author's code gives."""
    program = in_page(job, code)
    if known := KNOWN.get(key_of(program)):
        return known
    attempt = attempted(program, io.StringIO())
    return attempt.results or [attempt.ending] * len(task_of(job)["probes"])
