"""Puts the guard's parts in place for one check, and gives each run a disk of its own."""

import atexit
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, NoReturn

from checker.guard import audit, imports, libraries, redirects
from checker.guard.callers import is_asking_about_the_computer, is_importing_a_library, is_library, line_in
from checker.guard.overlay import Overlay
from checker.guard.redirects import real_disk, replace


class Refused(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""

    def __init__(self, effect: str, line: int | None) -> None:
        super().__init__(
            f"Your program {effect} here. A check cannot undo that, so it stopped the run. "
            "Check a copy that does without this line."
        )
        self.line = line


class Guard:
    """While it is entered, Python changes nothing outside `scratch`.

        with Guard(scratch, program) as guard:
            guard.use(guard.new_disk())
            ...  # Run the program, and call guard.raise_refusal() now and then.

    A thread of the program's can outlive the block, so a process that can end should end inside it.
    """

    def __init__(self, scratch: str, program: str) -> None:
        self.scratch, self.program = scratch, program
        self.working_folder = os.getcwd()
        self.disks_made = 0
        self.substitutes: dict[str, str] = {}  # Each new disk starts with these.
        self.refusal: Refused | None = None
        self.exit_handlers: list[partial[object]] = []

    def __enter__(self) -> "Guard":
        with ExitStack() as undo:
            undo.callback(os.chdir, self.working_folder)
            replace(undo, sys, "dont_write_bytecode", True)
            replace(undo, atexit, "register", partial(self.register_at_exit, atexit.register))
            replace(undo, atexit, "unregister", partial(self.unregister_at_exit, atexit.unregister))
            redirects.install(undo)
            libraries.install(undo, self.refuse)
            imports.install(undo)
            audit.listen(self.judge)
            undo.callback(audit.listen, None)
            self.undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.undo.close()

    def new_disk(self) -> Overlay:
        """The disk as it really is."""
        self.disks_made += 1
        disk = Overlay(os.path.join(self.scratch, str(self.disks_made)), self.working_folder)
        disk.substitutes.update(self.substitutes)
        return disk

    def use(self, disk: Overlay) -> None:
        """Begins a run on that disk."""
        self.refusal = None
        with real_disk(), suppress(OSError):  # The program may have removed the folder that it was in.
            redirects.State.overlay = disk
            os.chdir(disk.locate(disk.working_folder))

    def judge(self, event: str, arguments: tuple[Any, ...]) -> None:
        with real_disk():
            effect = audit.lasting_effect(event, arguments, self.scratch)
        if effect:
            self.refuse(effect)

    def refuse(self, effect: str) -> NoReturn:
        # Libraries try such things to learn about the computer, and expect that they may fail.
        if is_importing_a_library() or is_asking_about_the_computer():
            raise PermissionError(f"a library {effect}, which a check does not allow")
        self.refusal = self.refusal or Refused(effect, line_in(self.program))
        raise self.refusal

    def raise_refusal(self) -> None:
        """A bare `except`, a thread or compiled code may have swallowed it the first time."""
        if self.refusal:
            raise self.refusal

    def register_at_exit(
        self, original: Any, handler: Callable[..., object], /, *more: Any, **named: Any
    ) -> Any:
        """The program's own handlers are kept here, since Python would call them after the guard has gone."""
        if is_library(sys._getframe(1).f_code.co_filename):
            return original(handler, *more, **named)
        self.exit_handlers.append(partial(handler, *more, **named))
        return handler

    def unregister_at_exit(self, original: Any, handler: object) -> None:
        original(handler)
        self.exit_handlers[:] = [kept for kept in self.exit_handlers if kept.func != handler]
