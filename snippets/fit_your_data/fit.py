# /// script
# dependencies = ["chardet>=7.8", "python-calamine"]
# ///
# raises: SystemExit
"""Fit a line to two columns of a file."""

import sys

from fitter.command import main

__all__ = ["main"]

if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")  # for any column's name
    sys.exit(main(sys.argv[1:]))
