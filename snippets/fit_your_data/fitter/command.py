"""The command: fits the file, and prints the result in the form that was asked for."""

import gc
import json
import os
import sys

from fitter.equation import digits_for
from fitter.fitting import Fit
from fitter.options import USAGE, options_in
from fitter.report import parts_of
from fitter.script import script_for
from fitter.terminal import part_as_text, refusal_as_text


def result_of(fit: Fit) -> str:
    selection, points, line = fit.selection, fit.points, fit.line
    assert selection and points and line
    if fit.options.script:
        return script_for(points, digits_for(line)).rstrip()
    if not fit.options.json:
        return "\n".join(filter(None, map(part_as_text, parts_of(fit))))
    return json.dumps(
        {
            "x": selection.x.name,
            "y": selection.y.name,
            "rows": len(selection.indices),
            "skipped": len(fit.skipped),
            "w": line.w,
            "b": line.b,
            "mse": line.mse,
            "r2": line.r2,
            "max_learning_rate": line.max_learning_rate,
            "notes": fit.notes,
        }
    )


def write(text: str) -> None:
    """A reader such as `head` may close the pipe once it has had enough."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # Python flushes once more as it ends, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: list[str]) -> int:
    if not arguments:
        print(f"Name a file: {USAGE}", file=sys.stderr)
        return 2
    options = options_in(arguments)
    gc.disable()  # Searching a million rows for cycles would take half of the time.
    try:
        fit = Fit(options)
    finally:
        gc.enable()
    if options.page:
        write(json.dumps(list(parts_of(fit))))
    elif fit.refusal:
        print(refusal_as_text(fit, fit.refusal), file=sys.stderr)
        return 2
    else:
        write(result_of(fit))
    return 0
