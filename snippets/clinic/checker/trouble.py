"""Why a program gave no answer, in words for the learner."""

import os

from checker.guard.guard import Refused
from checker.guard.redirects import real_disk
from checker.stand_ins import Skipped

ENDLESS = (
    "Your code was taking too long, so it was stopped. Look for a loop that "
    "never ends, such as a while whose counter never changes, or for "
    "something very slow, such as sleep, Fraction, or saving a file at every step."
)
ENDED_PYTHON = (
    "Your code ended Python itself, as `os._exit` or a crash in a library does, so there is no verdict. "
    "Your files are as they were."
)
NO_TABLES = (
    "Read the file with csv or numpy.loadtxt, or type a few rows in as "
    "lists. Or download the checker, below, and run it where pandas is."
)
NO_AUTOGRAD = (
    "It works out gradients for you, so look at the rate, at the scale of x, "
    "at the shapes of prediction and target, and that the gradients are set "
    "to zero at each step. To check them, write the same loop with NumPy."
)
COMPILED_WRITE = "If that line saves a file, leave it out: a check lets no library write to your disk."
USES_A_PLOT = (
    "This uses a result from a plot or a progress bar, and a check skips those. It may not be a mistake."
)
INSTEAD = {
    "pandas": NO_TABLES,
    "polars": NO_TABLES,
    "sklearn": "Make or split the data with NumPy, or download the checker, "
    "below, and run it where scikit-learn is.",
} | dict.fromkeys(("torch", "tensorflow", "keras", "jax"), NO_AUTOGRAD)


class OutOfTime(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


CAUGHT = (Exception, SystemExit, KeyboardInterrupt, OutOfTime, Refused)


class Trouble(Exception):
    def __init__(self, text: str, line: int | None = None, error: BaseException | None = None) -> None:
        self.text, self.line, self.error = text, line, error
        self.given: list[str] = []  # paragraphs on the call that met it
        self.file: str | None = None  # the path that the program could not find

    def __str__(self) -> str:
        return (f"Line {self.line}: " if self.line else "") + self.text


def brief(text: object) -> str:
    words = " ".join(str(text).split())
    return words if len(words) <= 200 else words[:200] + "..."


def missing_path(error: BaseException) -> str | None:
    """NumPy gives the path only in its message."""
    if not isinstance(error, FileNotFoundError):
        return None
    if error.filename:
        return str(error.filename)
    return str(error).removesuffix(" not found.") if str(error).endswith(" not found.") else None


def is_on_the_real_disk(path: str) -> bool:
    with real_disk():
        return os.path.exists(path)


def how_to_reach(folder: str) -> str:
    if folder.startswith("~"):
        return "Python does not take `~` for your home folder. Pass the path through `os.path.expanduser`."
    return f"To save there, make it first, with `import os` and `os.makedirs({folder!r}, exist_ok=True)`."


def explained(error: BaseException, path: str) -> Trouble:
    lines, trace = [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, RecursionError) and len(lines) > 1:
        lines.pop()  # the last call may have got no further than its def
    text = f"Your code stopped with {type(error).__name__}"
    text += f": {brief(error)}" if str(error) else "."
    trouble = Trouble(text, lines[-1] if lines else None, error)
    if isinstance(error, OutOfTime):
        trouble.text = ENDLESS
    elif isinstance(error, Refused):
        trouble.text, trouble.line = str(error), error.line or trouble.line
    elif isinstance(error, ModuleNotFoundError):
        package = str(error.name).partition(".")[0]
        advice = INSTEAD.get(package, "Check its spelling, or leave it out.")
        trouble.text = f"This Python has no package named {package}. {advice}"
    elif folder := getattr(error, "missing_folder", None):
        trouble.text = (
            f"Your program needs the folder `{folder}`, which does not exist. {how_to_reach(folder)}"
        )
    elif (missing := missing_path(error)) and is_on_the_real_disk(missing):
        trouble.text = f"Your program looks for `{missing}` after it has removed or renamed it."
    elif missing:
        trouble.file = missing
        trouble.text = f"Your program looks for `{missing}`, which is not here. Add it, and check again."
    elif Skipped.__name__ in str(error):
        trouble.text = f"{text.rstrip('.')}. {USES_A_PLOT}"
    elif "Permission denied" in str(error) and not getattr(error, "filename", None):
        trouble.text = f"{text.rstrip('.')}. {COMPILED_WRITE}"
    return trouble
