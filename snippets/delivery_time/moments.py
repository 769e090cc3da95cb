"""Follow learn.py a line at a time, as a debugger does."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import FrameType, SimpleNamespace


def moments_of(epochs: int) -> list[SimpleNamespace]:
    """Each line run in the first epochs, and the names it left."""
    path = Path(__file__).with_name("learn.py")
    code = path.read_text(encoding="utf-8")
    lines = code.splitlines()
    names, moments = {}, []
    line = ""

    # Python calls this before each line, so the last has finished.
    def note(frame: FrameType, event: str, _: object) -> object:
        nonlocal line
        if frame.f_globals is not names:
            return None
        if names.get("epoch", epochs) < epochs:
            moments.append(SimpleNamespace(**names, line=line))
        line = lines[frame.f_lineno - 1].strip()
        return note

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        with redirect_stdout(None):
            exec(code, names)
    finally:
        sys.settrace(earlier)
    return moments
