"""Run learn.py again with a few edits, as a reader would."""

from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from types import SimpleNamespace


def rerun(edits: dict[str, str]) -> SimpleNamespace:
    """The program's names, after each old text became the new.

    Also `printed`, and `history`: (w, b) at the start, and
    after every epoch.
    """
    path = Path(__file__).with_name("learn.py")
    code = path.read_text(encoding="utf-8")
    keep = "losses.append(loss)"
    spy = (keep, f"{keep}; history.append((w, b))")
    for old, new in [*edits.items(), spy]:
        if code.count(old) != 1:
            raise ValueError(f"learn.py must hold {old!r} exactly once")
        code = code.replace(old, new)

    names = {"history": []}
    with redirect_stdout(StringIO()) as screen:
        exec(code, names)
    run = SimpleNamespace(**names, printed=screen.getvalue())
    run.history.append((run.w, run.b))
    return run
