"""The program of lesson 5, run without its printing."""

from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path

with redirect_stdout(None):
    lesson = run_path(str(Path(__file__).parent / "../delivery_time/learn.py"))

km, minutes, n = lesson["km"], lesson["minutes"], lesson["n"]
