"""Runs the check in a second process, which can be ended whatever it does.

The watcher cannot stop code that catches its interruption, or that hangs inside
a library. Nor can it keep os.write out of the verdict.
"""

import faulthandler
import json
import os
import re
import sys
from collections.abc import Callable
from typing import NoReturn

from checker.guard import kernel
from checker.guard.guard import Guard
from checker.limits import Alarm
from checker.trouble import ENDED_PYTHON, ENDLESS, Trouble
from checker.verdict import no_answer

Report = dict[str, object]
Check = Callable[[str, Guard, Alarm], Report]

INSIDE = "--inside"
GRACE_SECONDS = 3.0
CAN_FORK = sys.platform == "linux"


def work(check: Check, path: str, scratch: str) -> NoReturn:
    """The second process: it writes the report, or where it was stuck."""
    channel = os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.environ["MPLBACKEND"] = "agg"  # pandas can draw without asking
    os.environ["SQLITE_TMPDIR"] = scratch

    def alarm(seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=channel)

    try:
        kernel.confine(scratch)
        # The guard is never left, since a thread of the program's may still be running.
        guard = Guard(scratch, os.path.abspath(path)).__enter__()
        os.write(channel, json.dumps(check(path, guard, alarm)).encode())
    finally:
        os._exit(0)


def output_of(check: Check, path: str, scratch: str) -> bytes:
    """The second process has ended when this returns, or raises."""
    if not CAN_FORK:
        import subprocess  # here, since it is slow to import

        folder = os.path.dirname(os.path.dirname(__file__))
        script = os.path.join(folder, "check.py")
        command = [sys.executable, script, INSIDE, path, scratch]
        return subprocess.run(command, stdout=subprocess.PIPE).stdout
    import signal  # here, since the page would have to download it

    from checker.interruptions import handle_as_python_does

    reading, writing = os.pipe()
    if not (child := os.fork()):
        handle_as_python_does()
        os.dup2(writing, 1)
        work(check, path, scratch)
    try:
        os.close(writing)
        with open(reading, "rb") as pipe:
            return pipe.read()
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def supervise(check: Check, path: str) -> Report:
    # It is imported here, since the page would have to download signal.
    from checker.interruptions import interruptible_scratch_folder

    with interruptible_scratch_folder() as scratch:
        output = output_of(check, path, scratch).decode(errors="replace")
    if output.startswith("{"):
        return dict(json.JSONDecoder().raw_decode(output)[0])
    if output.startswith("Timeout"):
        name = re.escape(os.path.basename(path))
        place = re.search(rf'[/\\]{name}", line (\d+)', output)
        line = int(place[1]) if place else None
        trouble = Trouble(ENDLESS, line)
    else:
        trouble = Trouble(ENDED_PYTHON)
    return vars(no_answer(trouble))
