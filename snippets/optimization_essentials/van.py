"""The program of lesson 12, run without its printing."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path

folder = Path(__file__).parent / "../batches_and_momentum"
sys.path.append(str(folder))  # its program imports the file beside it
with redirect_stdout(None):
    van = run_path(str(folder / "learn.py"))

towns, train, loss = van["towns"], van["train"], van["mean_squared_error"]
