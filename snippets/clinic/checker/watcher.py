"""Runs a program, and keeps what each of its loops did."""

import __future__

import ast
import builtins
import io
import os
import sys
import threading
import warnings
from collections import ChainMap, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from itertools import compress, count
from types import FrameType, ModuleType
from typing import Any

from checker import limits
from checker.guard.guard import Guard
from checker.hooks import hooked
from checker.limits import Alarm, Limit, Meter
from checker.own_modules import OwnModules
from checker.snapshot import MOST_NUMBERS, SHORT, Copier, Snapshot, flat
from checker.source import Source
from checker.stand_ins import PLOTTING, PROGRESS, Missing, Skipped
from checker.trouble import CAUGHT, Trouble, explained

FIRST_LAPS, MOST_ENTRIES, MOST_PRINTED = 7, 20_000, 4000
DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Assign


class Enough(BaseException):
    """Ends a run that has shown what it was for."""


class Printout(io.TextIOWrapper):
    """A file to nowhere, which keeps the start of what is printed."""

    def __init__(self) -> None:
        super().__init__(io.FileIO(os.devnull, "w"), encoding="utf-8")
        self.text, self.full = "", False

    def write(self, text: str) -> int:
        if not self.full:
            self.text += text
            if len(self.text) > MOST_PRINTED:
                self.text, self.full = (self.text[:MOST_PRINTED] + " ...\n", True)
        return len(text)


class Trace:
    """One loop. Its laps are those of the first time that it was entered."""

    def __init__(self, line: int, outermost: int) -> None:
        self.line, self.outermost = line, outermost
        self.laps, self.entries, self.next_lap = 0, 0, 0
        self.snapshots: dict[int, Snapshot] = {}  # by the laps done
        self.second_start: Snapshot = {}
        self.ends: dict[int, Snapshot] = {}  # by entry
        self.last_names: dict[str, Any] = {}
        self.aliases: dict[str, str] = {}  # what the top level calls a name
        self.finished = False  # with no break, return or error
        self.error: BaseException | None = None
        self.too_large: str | None = None
        self.has_arrays = self.floors_to_zero = False


def next_to_keep(done: int) -> int:
    """The first few, and then pairs that lie ever further apart."""
    if done < FIRST_LAPS or done % 2 == 0:
        return done + 1
    return done * 3 // 4 * 2 + 2


def no_keyboard(prompt: object = "") -> str:
    raise EOFError("nobody can answer input() during a check")


def threads_to_wait_for() -> set[threading.Thread]:
    """Python waits for these before it exits. A pool's idle workers would never end."""
    threads = (thread for thread in threading.enumerate() if not thread.daemon)
    return {thread for thread in threads if not thread.name.startswith("ThreadPoolExecutor")}


class Watcher:
    """It starts from the disk as it really is, and ends when the loop on line `until` does."""

    def __init__(
        self,
        source: Source,
        guard: Guard,
        alarm: Alarm,
        *,
        until: int | None = None,
        shift_zeros: bool = False,
    ) -> None:
        self.source, self.guard, self.alarm, self.until = source, guard, alarm, until
        self.disk = guard.new_disk()
        self.times_called = 0
        self.statements = hooked(source, shift_zeros)
        self.module, self.printout = ModuleType("__main__"), Printout()
        self.own_modules = OwnModules(source.path, self.disk)
        self.names = vars(self.module)
        own = {"__import__": self.find, "input": no_keyboard, "display": print}
        # compress takes a number for each item that it passes on, and is far quicker than a hook.
        self.passes, self.passes_spent = count(1), 0
        self.names.update(
            __file__=source.path,
            __builtins__=vars(builtins) | own,
            __watcher__=self,
            __counted__=partial(compress, selectors=self.passes),
        )
        self.skipped: set[str] = set()
        self.trouble: Trouble | None = None
        self.probing, self.shifts = False, 0
        self.begin(recording=True)

    def again(self, source: Source, *, until: int | None = None, shift_zeros: bool = False) -> "Watcher":
        return Watcher(source, self.guard, self.alarm, until=until, shift_zeros=shift_zeros)

    def begin(self, recording: bool) -> None:
        self.traces: dict[int, Trace] = {}
        self.calls: dict[int, list[Snapshot]] = defaultdict(list)
        self.inside: list[int] = []
        lines = [*self.source.loops, *(f.lineno for f in self.source.functions)]
        self.due = {-line: recording for line in lines}
        self.due |= dict.fromkeys(self.source.loops, True)
        self.names["__due__"] = self.due

    @contextmanager
    def running(self, limit: Limit) -> Iterator[None]:
        """As `python` would, with the same random numbers every time."""
        with ExitStack() as undo:
            for redirect in (redirect_stdout, redirect_stderr):
                undo.enter_context(redirect(self.printout))
            undo.enter_context(warnings.catch_warnings(action="ignore"))
            undo.callback(setattr, sys, "argv", sys.argv)
            undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
            # Room for a loop that is written as one call for each step.
            undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            sys.setrecursionlimit(sys.getrecursionlimit() + 3000)
            sys.argv = [self.source.path.removeprefix(os.path.join(self.guard.working_folder, ""))]
            sys.modules["__main__"] = self.module
            undo.enter_context(self.own_modules.in_place())
            undo.callback(self.alarm, limits.SECONDS_UNWATCHED)
            self.unseeded = {"random", "numpy.random"}
            self.seed()
            self.guard.use(self.disk)
            self.meter = Meter(limit, self.alarm)
            yield

    @contextmanager
    def calling(self, limit: Limit) -> Iterator[None]:
        """For a call of one of the program's functions. Its files last as long as its variables do."""
        self.times_called += 1
        with self.running(limit):
            try:
                yield
            finally:
                self.guard.raise_refusal()
            self.stop_if_due()  # A bare `except` may have caught the last warning.

    def new_passes(self) -> int:
        before, self.passes_spent = self.passes_spent, next(self.passes)
        return self.passes_spent - before

    def stop_if_due(self, work: int = 0) -> None:
        self.guard.raise_refusal()
        self.meter.spend(work)

    def seed(self) -> None:
        for name in self.unseeded & sys.modules.keys():
            sys.modules[name].seed(0)
            self.unseeded.remove(name)

    def run(self, limit: Limit) -> "Watcher":
        """After a failure only the definitions are run, so that train is."""
        flags = __future__.annotations.compiler_flag
        older_threads = threads_to_wait_for()
        self.exit_handlers = self.guard.exit_handlers = []
        with self.running(limit):
            for parts in self.statements:
                if self.trouble and not isinstance(parts[0], DEFINITIONS):
                    continue
                code = compile(ast.Module(parts, []), self.source.path, "exec", flags)
                try:
                    exec(code, self.names)
                    self.guard.raise_refusal()
                except (Enough, SystemExit):
                    break
                except CAUGHT as error:
                    self.note(self.guard.refusal or error)
            if not (self.trouble or self.until):
                self.wait_for(threads_to_wait_for() - older_threads)
            if self.guard.refusal:
                self.note(self.guard.refusal)
            self.meter.look_at_clock()
            self.used = Limit(self.meter.seconds, self.meter.work)
        return self

    def note(self, error: BaseException) -> None:
        self.trouble = self.trouble or explained(error, self.source.path)

    def wait_for(self, threads: set[threading.Thread]) -> None:
        with suppress(*CAUGHT):
            for thread in threads:
                while thread.is_alive():
                    thread.join(limits.SECONDS_BETWEEN_LOOKS)
                    self.stop_if_due()

    def call_exit_handlers(self) -> None:
        """They come last, since one may close a file that train needs."""
        with self.running(limits.CALL):
            for handler in reversed(self.exit_handlers):
                with suppress(*CAUGHT):
                    handler()

    def find(self, name: str, *more: Any, **options: Any) -> Any:
        """Imports. Their time is not counted, since NumPy can be slow."""
        package = name.partition(".")[0]
        if package in PLOTTING | PROGRESS:
            self.skipped.add(package)
            return Skipped()
        try:
            with self.meter.paused():
                found = __import__(name, *more, **options)
                if package == "numpy" and "random" in self.source.text:
                    __import__("numpy.random")
                self.seed()
            return found
        except ModuleNotFoundError as error:
            return Missing(error)

    def copy(self, trace: Trace, frame: FrameType, most: int) -> Snapshot:
        copier = Copier(self.source.words(trace.line), most)
        names = ChainMap(frame.f_locals, frame.f_globals)
        snapshot = copier.copy(names)
        if most > SHORT:
            trace.too_large = copier.too_large
            outside = {id(v): k for k, v in reversed(self.names.items())}
            for name in copier.found:
                value = names.get(name)
                trace.has_arrays |= hasattr(value, "shape")
                if hasattr(value, "__len__"):
                    trace.aliases[name] = outside.get(id(value), name)
        return snapshot

    # The rest is called by the program itself. hooks.py puts the calls in.

    def enter(self, line: int) -> None:
        if not self.inside:  # What came before the loop may not have used arrays.
            self.meter.work += self.new_passes()
        self.inside.append(line)
        if line not in self.traces:
            self.traces[line] = Trace(line, self.inside[0])
        trace = self.traces[line]
        trace.entries += 1
        if trace.entries == 2:
            trace.second_start = self.copy(trace, sys._getframe(1), SHORT)

    def lap(self, line: int) -> None:
        trace = self.traces.get(line)
        if trace and trace.has_arrays:
            self.stop_if_due(self.new_passes() * limits.WORK_OF_A_PASS_ON_ARRAYS)
        else:
            self.stop_if_due(self.new_passes() + limits.WORK_OF_A_WATCHED_PASS)
        if trace and trace.entries == 1:
            if (done := trace.laps) == trace.next_lap:
                most = SHORT if done else MOST_NUMBERS
                trace.snapshots[done] = self.copy(trace, sys._getframe(1), most)
                trace.next_lap = next_to_keep(done)
            trace.laps += 1

    def finish(self, line: int) -> None:
        self.traces[line].finished |= self.traces[line].entries == 1

    def leave(self, line: int) -> None:
        trace, frame = self.traces[line], sys._getframe(1)
        self.inside.remove(line)
        trace.last_names = dict(frame.f_locals)
        if trace.entries == 1:
            trace.snapshots[trace.laps] = self.copy(trace, frame, SHORT)
            trace.error = sys.exception()
            # A while stays watched, since it may never end.
            self.due[line] = isinstance(self.source.loops[line], ast.While)
        if trace.entries > 1.3 * max(trace.ends, default=0):
            trace.ends[trace.entries] = self.copy(trace, frame, SHORT)
        self.due[-line] = trace.entries < MOST_ENTRIES or line in self.inside
        if line == self.until and not sys.exception():
            raise Enough

    def end_call(self, line: int) -> None:
        names = sys._getframe(1).f_locals
        self.calls[line].append(Copier(names, SHORT).copy(names))
        self.due[-line] = len(self.calls[line]) < 2

    def divisor(self, value: Any) -> Any:
        return value or 1 if self.probing and type(value) is int else value

    def floored(self, value: Any) -> Any:
        if self.inside and type(value) in (int, float) and not value:
            self.traces[self.inside[0]].floors_to_zero = True
        return value

    def shifted(self, value: Any) -> Any:
        """From zeros, several mistakes look alike: nothing moves."""
        if type(value) in (tuple, list) and len(value) <= 20:
            return type(value)(map(self.shifted, value))
        if type(value) is dict:
            return {key: self.shifted(item) for key, item in value.items()}
        is_number = type(value) in (int, float) or hasattr(value, "dtype")
        if self.inside or not is_number or any(flat(value)):
            return value
        self.shifts += 1
        return value + 0.37 + self.shifts / 8
