"""Lets a program run, any number of times, with no effect outside the checker.

Safety and convenience are separate. `audit.py` and `kernel.py` refuse every change outside a scratch
folder. `overlay.py`, `redirects.py` and `libraries.py` send ordinary writes into that folder, so that the
program can carry on, and `imports.py` lets it import them. A write that they miss is therefore refused,
and does no harm.

It guards against accidents, and not against code that is written to escape. Nothing here imports the
rest of the checker. Start at `guard.py`.
"""
