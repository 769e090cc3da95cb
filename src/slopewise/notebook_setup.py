"""The first cell of a lesson's notebook. It is copied there, and never imported."""

import contextlib
import importlib.metadata
import sys
import tempfile
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

_shell: Any = get_ipython()
_home = Path(tempfile.mkdtemp())
sys.path.insert(0, str(_home))
sys.dont_write_bytecode = True


def set_up(packages: list[str], files: dict[str, str]) -> None:
    """Install what is missing, and write the lesson's files to a temporary folder."""
    for package in packages:
        try:
            importlib.metadata.version(package)
        except importlib.metadata.PackageNotFoundError:
            _shell.run_line_magic("pip", f"install --quiet {package}")
    for name, text in files.items():
        (_home / name).parent.mkdir(parents=True, exist_ok=True)
        (_home / name).write_bytes(text.encode(errors="surrogateescape"))


def start_file(name: str, borrows: str = "", save: bool = False) -> None:
    """Carry on as if in this file, with a fresh copy of each file that it borrows from."""
    path = _home / name
    globals()["__file__"] = str(path)
    sys.argv, sys.path[0] = [str(path)], str(path.parent)
    if save:
        cell = _shell.user_ns["In"][-1]
        path.write_text(cell.partition("\n")[2], encoding="utf-8")
    for other in _home.rglob("*.py"):
        sys.modules.pop(other.stem, None)
    with contextlib.redirect_stdout(None):
        for module in borrows.split():
            importlib.import_module(module)


def play(film: Any, captions: list[str]) -> None:
    """Show a moving picture, with its captions, in matplotlib's own player."""
    from matplotlib import pyplot

    figure = pyplot.gcf()
    figure.suptitle("\n\n", size="small")  # makes room
    frames = [
        [*frame, figure.text(0.5, 0.99, caption, size="small", ha="center", va="top", wrap=True)]
        for frame, caption in zip(film.new_frame_seq(), captions)
    ]
    figure.canvas.draw()
    display(HTML(type(film)(figure, frames, interval=700).to_jshtml()))
    pyplot.close(figure)
