"""How long a test waits before it calls something a hang. Neither limit says how fast anything must be."""

import time
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")

# For one thing to happen: a page to answer, a line to reach a log, or a process to end.
STEP_SECONDS = 120
# For a whole command, such as a build or a notebook.
COMMAND_SECONDS = 900


def wait_until(look: Callable[[], Found], holds: Callable[[Found], object] = bool) -> Found:
    """Look again and again, and return the first thing seen of which `holds` is true."""
    deadline = time.monotonic() + STEP_SECONDS
    while not holds(found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting. Last seen:\n{found}"
        time.sleep(0.05)
    return found
