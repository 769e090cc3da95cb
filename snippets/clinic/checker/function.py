"""Calls the learner's bare train, whatever it may do."""

import re
from collections.abc import Callable, Iterable
from math import inf, isfinite
from typing import Any

from checker.limits import CALL, OPTIONAL_CALL
from checker.paragraphs import Columns
from checker.probes import NO_STEPS, ONE_STEP, Answers, Probe
from checker.rows import Line
from checker.trouble import CAUGHT, Trouble, brief, explained
from checker.watcher import Watcher

SIGNATURE = "train(xs, ys, learning_rate, steps)"
NOT_THE_FIRST_CALL = "The checker had called train before, and the files were as those calls left them."
Shape = Callable[[Iterable[float]], object]


def as_plain(value: Any) -> Any:
    plain = value.tolist() if hasattr(value, "tolist") else value
    while isinstance(plain, list | tuple) and len(plain) == 1:
        plain = as_plain(plain[0])
    return plain


def as_number(value: object, name: str) -> float:
    if isinstance(plain := as_plain(value), list | tuple):
        raise Trouble(
            f"The {name} that train returned holds {len(plain)} items, and "
            "should be one number. Is a sum or a mean missing, or has an "
            "array the wrong shape?"
        )
    if not hasattr(plain, "__float__"):
        raise Trouble(f"The {name} that train returned is {brief(repr(plain))}, and should be a number.")
    return float(plain)


def as_line(result: object) -> Line:
    """Whatever follows w and b, such as the losses, is left out."""
    if isinstance(plain := as_plain(result), list | tuple) and plain:
        return [as_number(plain[0], "w"), as_number(plain[1], "b")]
    what = f"a value of type {type(plain).__name__}"
    raise Trouble(
        f"Your train returned {'nothing' if result is None else what}. It "
        "should return two numbers: end it with return w, b."
    )


def parameters_of(train: Any) -> list[str]:
    code = getattr(train, "__code__", None)
    return list(code.co_varnames[: code.co_argcount]) if code else []


class Function:
    """`shapes` turn the lists of x and of y into what train expects."""

    def __init__(self, run: Watcher, shapes: tuple[Shape, Shape] = (list, list)) -> None:
        self.run, self.shapes = run, shapes
        self.parameters = parameters_of(run.names["train"])
        third = "".join(self.parameters[2:3])
        self.steps_first = bool(re.search(r"step(s|_?count)|epoch|iter|^n(um)?(_|$)", third))
        self.load_afresh: Callable[[], Watcher] | None = None

    def ask(self, probe: Probe, recording: bool = False) -> Line:
        run = self.run = self.load_afresh() if self.load_afresh else self.run
        run.probing = True
        run.begin(recording)
        data = (shape(values) for shape, values in zip(self.shapes, (probe.xs, probe.ys)))
        numbers = (probe.rate, probe.steps)[:: -1 if self.steps_first else 1]
        before = run.printout.text
        try:
            with run.calling(OPTIONAL_CALL if probe.optional else CALL):
                returned = run.names["train"](*data, *numbers)
                return as_line(returned)
        except Trouble:
            raise
        except OverflowError:
            return [inf, inf]
        except CAUGHT as error:
            raise self.explain(error, probe) from None
        finally:
            if printed := run.printout.text.removeprefix(before):
                call = f"train({probe.xs}, {probe.ys}, {probe.rate}, {probe.steps})"
                run.printout.text = f"{before}Trying {call}:\n{printed}"
            run.printout.full = True

    def explain(self, error: BaseException, probe: Probe) -> Trouble:
        earlier, trouble = (self.run.trouble, explained(error, self.run.source.path))
        if (
            isinstance(error, NameError)
            and earlier
            and isinstance(earlier.error, ImportError | EOFError | OSError)
        ):
            return earlier
        if isinstance(error, TypeError) and trouble.line is None:
            code = getattr(self.run.names["train"], "__code__", None)
            text = f"Your function must accept the call {SIGNATURE}. Python says: {brief(error)}"
            return Trouble(text, code and code.co_firstlineno, error)
        trouble.given = ["It was given:", Columns(f"{probe}\nsteps = {probe.steps}")]
        if isinstance(error, OSError) and self.run.times_called > 1:
            trouble.given[0] = f"{NOT_THE_FIRST_CALL} {trouble.given[0]}"
        return trouble

    def ask_all(self, probes: Iterable[Probe]) -> Answers:
        answers = {}
        for probe in probes:
            try:
                answer = self.ask(probe)
            except Trouble:
                if not probe.optional:
                    raise
            else:
                if not probe.optional or isfinite(sum(answer)):
                    answers[probe] = answer
        # A loop that tests its counter at the bottom takes at least one step.
        if answers.get(NO_STEPS) == answers.get(ONE_STEP) != [0, 0]:
            answers.pop(NO_STEPS, None)
        return answers
