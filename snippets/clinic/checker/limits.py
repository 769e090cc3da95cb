"""How long a run may go on.

A rerun is limited by its work, which is counted, so that a slow computer reaches the same verdict as a
quick one. Time is the last resort, and it is the processor's time, so that a busy computer does too.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import NamedTuple

from checker.trouble import OutOfTime

# Called with the seconds that may go by before the next call. Past that, the process is stuck.
Alarm = Callable[[float], None]

# The unit of work is one pass through a loop or a comprehension, on plain numbers.
WORK_OF_A_WATCHED_PASS = 5
WORK_OF_A_PASS_ON_ARRAYS = 40
SECONDS_UNWATCHED = 60.0
SECONDS_BETWEEN_LOOKS = 0.05
# A program that sleeps uses no processor time, so a second of waiting counts as this much.
SHARE_OF_WAITING = 0.2


class Limit(NamedTuple):
    seconds: float
    work: float = inf


FIRST_RUN = Limit(seconds=4.0)
RERUN = Limit(seconds=2.0, work=3_000_000)
CALL = Limit(seconds=2.0)
OPTIONAL_CALL = Limit(seconds=2.0, work=2_000_000)


def processor_time() -> float:
    return time.monotonic() if sys.platform == "emscripten" else time.process_time()


class Meter:
    """What one run has used."""

    def __init__(self, limit: Limit, alarm: Alarm) -> None:
        self.limit, self.alarm = limit, alarm
        self.work, self.seconds = 0, 0.0
        self.resume()

    def resume(self) -> None:
        self.last_look, self.last_processor_time = time.monotonic(), processor_time()
        if self.seconds <= self.limit.seconds:
            self.alarm(self.limit.seconds)

    def look_at_clock(self) -> None:
        elapsed = time.monotonic() - self.last_look
        # Several threads at once use more processor time than has gone by.
        computing = min(processor_time() - self.last_processor_time, elapsed)
        self.seconds += max(computing, SHARE_OF_WAITING * elapsed)
        self.resume()

    @contextmanager
    def paused(self) -> Iterator[None]:
        self.look_at_clock()
        self.alarm(SECONDS_UNWATCHED)
        try:
            yield
        finally:
            self.alarm(self.limit.seconds)
            self.resume()

    def spend(self, work: int) -> None:
        """Raises OutOfTime once the limit is passed."""
        self.work += work
        if time.monotonic() - self.last_look > SECONDS_BETWEEN_LOOKS:
            self.look_at_clock()
        if self.work > self.limit.work or self.seconds > self.limit.seconds:
            raise OutOfTime
