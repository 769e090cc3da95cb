"""Calls a snippet's function with the reader's input, and hands over its frames one at a time."""

import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

from .messages import BlockJob, NextFrameJob
from .page import InPage, Names
from .running import Ending, ending_of
from .screen import Screen


def program_of(job: BlockJob) -> InPage:
    return InPage(job, job["code"], then=[job["page"]["blocks"][job["block"]]["function"]])


class Session:
    """A widget's file, run once. It lasts until the reader changes that file, or code that it depends on."""

    def __init__(self, program: InPage, names: Names) -> None:
        self.program, self.names = program, names
        self.frames: Iterator[Any] = iter(())
        self.edits: dict[str, str] = {}  # the latest under which it is known to stand

    def stands_for(self, job: BlockJob) -> bool:
        """A drag sends 60 jobs a second, so the usual case reads no code."""
        if job["code"] != self.program.code:
            return False
        return job["edits"] == self.edits or program_of(job).steps == self.program.steps


sessions: dict[int, Session] = {}


def frames_of(names: Names, function: str, inputs: dict[str, Any]) -> Iterator[Any]:
    if function not in names:
        raise NameError(f"the page calls a function named {function}, and there is none")
    result = names[function](**inputs)
    yield from [result] if isinstance(result, dict) else result


def as_plain(frame: Any) -> Any:
    """JSON has no inf or nan, and no NumPy."""
    try:
        return json.loads(json.dumps(frame, allow_nan=False, default=lambda value: value.tolist()))
    except ValueError:
        raise OverflowError from None


def first_frame(job: BlockJob, screen: Screen) -> Ending:
    session = sessions.get(job["block"])
    if not (session and session.stands_for(job)):
        program = program_of(job)
        ending = program.run(screen, look=lambda names: names, keep=True)
        names, ending.found = ending.found, None
        if ending.cause:
            return ending
        session = sessions[job["block"]] = Session(program, names)
    session.edits = job["edits"]
    session.frames = frames_of(session.names, session.program.block["function"], job["inputs"])
    return next_frame(job, screen)


def next_frame(job: BlockJob | NextFrameJob, screen: Screen) -> Ending:
    """After the last frame, nothing is found."""
    ending = Ending()
    if not (session := sessions.get(job["block"])):
        return ending
    try:
        with redirect_stdout(cast(TextIO, screen)):
            ending.found = as_plain(next(session.frames, None))
    except BaseException as error:
        path = Path(session.names["__file__"])
        ending = ending_of(error, path, path.parents[session.program.block["file"].count("/")])
    ending.changed_above = session.program.changed_above
    return ending
