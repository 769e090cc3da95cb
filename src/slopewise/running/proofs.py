"""Runs a page as the one program that a reader is given, and tries each block as the browser would."""

import io
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path

from slopewise.running.changes import changed, is_constant, state_of
from slopewise.runtime import exercises, programs
from slopewise.runtime.dependencies import reaches
from slopewise.runtime.messages import BlockJob, Context, PageProgram, Statement, Watch
from slopewise.runtime.page import InPage, Names, Step, execute, share_names
from slopewise.runtime.running import run
from slopewise.runtime.statements import EVERYTHING
from slopewise.runtime.verdicts import is_right


@dataclass
class Claim:
    """What a block must do on the page: the same as in its own file."""

    printed: str
    on_main_line: bool  # as against an aside, or in an exercise's box
    repeats: bool  # whether the page has run some of its statements already
    alone: Context  # what its own file gives it


@dataclass
class Proof:
    program: PageProgram  # with what was measured
    claims: list[Claim]
    faults: dict[int, str] = field(default_factory=dict)  # by block
    apart: list[int] = field(default_factory=list)  # blocks that would go wrong after the code above them


def fault_in_watch(watch: Watch, names: Names) -> str | None:
    for series in (series for chart in watch["charts"] for series in chart["series"]):
        if not programs.points(series, names):
            return f'"{series["x"]}" and "{series["y"]}" must each give a list of numbers, for its chart.'
    if watch["loss"] and not programs.numbers(watch["loss"], names):
        return f'loss="{watch["loss"]}" must give a list of numbers.'
    return None


class MainLine:
    """One run of every block outside the exercises, in order, which measures each statement."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self.printed: dict[int, str] = {}
        self.faults: dict[int, str | None] = {}
        self.mutable: set[str] = set()
        self.seen: set[str] = set()
        self.statements: list[Statement] = []
        self.state: dict[str, object] = {}

    def measure(self, statement: Statement, names: Names, home: Path) -> str:
        """What it printed."""
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            execute(Step(statement, ""), names, home)
        self.statements.append(statement)
        before, self.state = self.state, state_of(names)
        unreadable = {name for name, value in self.state.items() if type(value) is object}
        in_place = changed(before, self.state) - unreadable - set(statement["binds"])
        if unreadable:
            in_place |= unreadable & reaches(self.statements)[-1]
        # One that seems to do nothing is there for an effect that no name shows.
        is_idle = not (in_place or statement["binds"] or printed.getvalue()) and statement["reads"]
        statement["changes"] = sorted({*in_place, *statement["binds"], *[EVERYTHING] * bool(is_idle)})
        if statement["code"].startswith("from ") and statement["reads"] == statement["binds"]:
            statement["changes"] = []  # It takes the page's own names.
        self.seen |= names.keys()
        self.mutable |= in_place | {name for name in statement["binds"] if not is_constant(names.get(name))}
        return printed.getvalue()

    def measure_all(self, statements: list[Statement], names: Names, home: Path) -> str:
        """A statement that raises is not passed on, and nor are those after it."""
        printed = ""
        for place, statement in enumerate(statements):
            try:
                printed += self.measure(statement, names, home)
            except (Exception, SystemExit) as error:
                del statements[place:]
                return printed + type(error).__name__
        return printed

    def run(self, names: Names, home: Path) -> None:
        self.state = state_of(names)
        for number, (block, claim) in enumerate(zip(self.proof.program["blocks"], self.proof.claims)):
            if not claim.on_main_line:
                continue
            share_names(block["context"]["modules"])
            self.measure_all(block["context"]["setup"], names, home)
            self.printed[number] = self.measure_all(block["passes_on"], names, home)
            self.faults[number] = fault_in_watch(block["watch"], names)


def job_for(program: PageProgram, number: int, code: str) -> BlockJob:
    return {"kind": "run", "page": program, "block": number, "code": code, "edits": {}}


def tried(program: PageProgram, number: int) -> tuple[str, str | None]:
    """What a block prints in the browser, and any fault in what it watches. An exercise has its solution."""
    block, screen = program["blocks"][number], io.StringIO()
    watch, code = block.get("watch"), block["task"]["solution"] if "task" in block else block["code"]
    in_page = InPage(
        job_for(program, number, code), code, then=programs.expressions_in(watch) if watch else ()
    )
    ending = in_page.run(screen, lambda names: watch and fault_in_watch(watch, names))
    return screen.getvalue() + ending.cause, ending.found


def stands_by_itself(program: PageProgram, number: int) -> bool:
    """Whether it is a whole file that takes nothing from the page, so that its own run has proved it."""
    block = program["blocks"][number]
    return block["is_whole_file"] and not InPage(job_for(program, number, ""), block["code"]).steps


def exercise_faults(program: PageProgram, number: int) -> Iterator[str]:
    task = program["blocks"][number]["task"]

    def judged(code: str) -> tuple[bool, str]:
        ending = exercises.check(job_for(program, number, code), io.StringIO())
        message = ending.found["message"] if ending.found else f"{ending.cause}: {ending.detail}"
        return is_right(ending), message

    right, message = judged(task["solution"])
    if not right:
        yield f"its own solution is refused, with: {message}"
    # A blank is refused whatever the check says, so the blanks are also filled with nonsense.
    starters = {task["starter"].replace("...", blank) + "\n#" for blank in ("...", "-987.6")}
    if any(judged(starter)[0] for starter in starters):
        yield "its starter already passes. Check something that only an answer gets right."
    for count, mistake in enumerate(task["mistakes"], 1):
        right, message = judged(mistake["code"])
        if right or (not task["judge"] and mistake["message"] not in message):
            yield f"mistake {count} does not get its own message, but: {message}"


def prove(proof: Proof) -> Proof:
    program, main_line = proof.program, MainLine(proof)
    if any("numpy" in block["packages"] for block in program["blocks"]):
        import numpy.random  # noqa: F401  (before any run, since it cannot be loaded twice)
    run(program["files"], program["blocks"][0]["file"], io.StringIO(), code="", prepare=main_line.run)
    program["constants"] = sorted(main_line.seen - main_line.mutable)

    for number, (block, claim) in enumerate(zip(program["blocks"], proof.claims)):
        if claim.on_main_line and not claim.repeats:
            printed, fault = main_line.printed[number], main_line.faults[number]
        elif claim.on_main_line and not main_line.faults[number] and stands_by_itself(program, number):
            continue
        else:
            printed, fault = tried(program, number)
        if printed != claim.printed:
            proof.apart.append(number)
            block["alone"] = claim.alone
            fault = tried(program, number)[1]
        if "task" in block:
            fault = next(exercise_faults(program, number), None)
        if fault:
            proof.faults[number] = fault
    return proof
