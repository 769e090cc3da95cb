"""Lets Ctrl-C, or a request to end, stop a check but never its clean-up."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from checker.guard.scratch import scratch_folder

NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
SIGNALS = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]


def ignore_signals() -> None:
    for number in SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def stop(number: int, _: object) -> NoReturn:
    ignore_signals()  # People press Ctrl-C twice.
    sys.exit(128 + number)


def handle_as_python_does() -> None:
    """For the second process, which runs the program and has nothing to clean up."""
    for number in SIGNALS:
        signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)


@contextmanager
def interruptible_scratch_folder() -> Iterator[str]:
    """A signal ends the block, and the folder is removed whatever signals follow."""
    handlers = {number: signal.getsignal(number) for number in SIGNALS}
    try:
        for number in SIGNALS:
            if handlers[number] != signal.SIG_IGN:  # It is under nohup, or in a background job.
                signal.signal(number, stop)
        with scratch_folder() as scratch:
            try:
                yield scratch
            finally:
                ignore_signals()
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
