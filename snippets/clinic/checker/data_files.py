"""What to do when a program stops for want of a file, and one of that name lies beside it.

The page has no folders, so there the reader's file takes the place of the missing one. In a terminal a
path means what it does in plain Python, and the other file is only mentioned.
"""

import os
import re

from checker.guard.redirects import real_disk


def file_name(path: str) -> str:
    """The path may have been written for another system."""
    return re.split(r"[/\\]", path)[-1]


def namesake(missing: str, program: str) -> str | None:
    """The file beside the program that has the missing one's name, unless it is that very file."""
    beside = os.path.join(os.path.dirname(program), file_name(missing))
    with real_disk():
        return beside if os.path.isfile(beside) and not os.path.exists(missing) else None


def substitution_note(missing: str) -> str:
    return f"The page has no `{missing}`, so the `{file_name(missing)}` that you added was read in its place."


def namesake_note(missing: str) -> str:
    return (
        f"There is a `{file_name(missing)}` beside your program. If you meant that one, open it by "
        "that name alone, and run the check from its folder."
    )
