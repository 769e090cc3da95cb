"""Runs a page as the one program that a reader is given, and tries each of its blocks as the browser would."""

import io
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path

from slopewise.running.changes import changed, is_constant, state_of
from slopewise.runtime import exercises, programs
from slopewise.runtime.dependencies import reaches
from slopewise.runtime.messages import Block, BlockJob, Context, PageProgram, Statement
from slopewise.runtime.page import InPage, Names, Step, execute, share_names
from slopewise.runtime.running import Ending, run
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


class MainLine:
    """One run of every block outside the exercises, in order, which measures each statement."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self.printed: dict[int, str] = {}
        self.drawn: dict[int, list[list[list[tuple[float, float]]]]] = {}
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
            charts = block["watch"]["charts"]
            self.drawn[number] = [[programs.points(each, names) for each in c["series"]] for c in charts]


def job_for(program: PageProgram, number: int, code: str) -> BlockJob:
    return {"kind": "run", "page": program, "block": number, "code": code, "edits": {}}


def tried(program: PageProgram, number: int) -> tuple[str, Ending]:
    """What a block prints in the browser. An exercise is given its solution."""
    block, screen = program["blocks"][number], io.StringIO()
    job = job_for(program, number, block["task"]["solution"] if "task" in block else block["code"])
    ending = programs.run_block(job, screen) if "watch" in block else InPage(job, job["code"]).run(screen)
    return screen.getvalue() + ending.cause, ending


def chart_faults(block: Block, drawn: list[list[list[tuple[float, float]]]]) -> Iterator[str]:
    for chart, points_of_each in zip(block["watch"]["charts"], drawn):
        for series, points in zip(chart["series"], points_of_each):
            if not points:
                yield f'"{series["x"]}" and "{series["y"]}" must each give a list of numbers, for its chart.'


def exercise_faults(program: PageProgram, number: int) -> Iterator[str]:
    task = program["blocks"][number]["task"]

    def judged(code: str) -> tuple[bool, str]:
        ending = exercises.check(job_for(program, number, code), io.StringIO())
        return is_right(ending), ending.found[
            "message"
        ] if ending.found else f"{ending.cause}: {ending.detail}"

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
        printed, drawn = main_line.printed.get(number), main_line.drawn.get(number, [])
        if claim.repeats or not claim.on_main_line:
            printed, ending = tried(program, number)
            drawn = ending.found["drawn"] if ending.found else []
        if printed != claim.printed:
            proof.apart.append(number)
            block["alone"] = claim.alone
            ending = tried(program, number)[1]
            drawn = ending.found["drawn"] if ending.found else []
        faults = exercise_faults(program, number) if "task" in block else iter(())
        if fault := next(chart_faults(block, drawn) if "watch" in block else faults, None):
            proof.faults[number] = fault
    return proof
