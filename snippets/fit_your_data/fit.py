# /// script
# dependencies = ["chardet>=7.8", "python-calamine"]
# ///
# raises: SystemExit
"""Fit a line to two columns of a file."""

import os
import sys

from fitter.command import main

__all__ = ["main"]

if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")  # for any column's name
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # as in: fit.py FILE | head
        # Python flushes once more as it ends, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
