"""A page is one program: a block runs after the code above it, as the reader has it now."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from .dependencies import needed
from .messages import Block, BlockJob, Context, PageProgram, Statement
from .running import Ending, StoppedAbove, compiled, run
from .screen import Screen
from .statements import statements_in

Names = dict[str, Any]


class Step(NamedTuple):
    statement: Statement
    block: str  # the name of the block that shows it, or else ""
    is_edited: bool = False


def context_of(block: Block) -> Context:
    return block.get("alone", block["context"])


def blocks_above(page: PageProgram, context: Context) -> list[Block]:
    above: list[Block] = []
    while context["after"] is not None:
        above.insert(0, page["blocks"][context["after"]])
        context = above[0]["context"]
    return above


def measured_changes(page: PageProgram) -> dict[str, list[str]]:
    """By each statement's code."""
    measured: dict[str, list[str]] = {}
    for statement in (statement for block in page["blocks"] for statement in block["passes_on"]):
        if statement["changes"] is not None:
            measured.setdefault(statement["code"], []).extend(statement["changes"])
    return measured


def edited_steps(page: PageProgram, block: Block, code: str) -> Iterator[Step]:
    """A statement that the reader has left alone still does what the build measured."""
    name, file, modules = block["name"], block["file"], block["context"]["modules"]
    measured, statements = measured_changes(page), statements_in(code, file, modules)
    originals = {each["code"]: each["binds"] for each in statements_in(block["code"], file, modules)}
    gone = originals.keys() - {statement["code"] for statement in statements}
    # Whatever needed a line that has gone, or that Python can no longer read, depends on this edit.
    lost = [changed for line in gone for changed in measured.get(line, originals[line])]
    (gap,) = statements_in("pass", file, modules)
    for statement in (gap, *statements):
        is_edited = statement["code"] not in originals
        if statement is gap or statement["changes"] is not None:
            statement["changes"] = lost
        elif is_edited:
            statement["binds"] = [*statement["binds"], name]
        else:
            statement["changes"] = measured.get(statement["code"])
        # A line is reached only if the new lines above it in its block raise nothing, so it reads their mark.
        statement["reads"] = [*statement["reads"], name]
        yield Step(statement, name, is_edited)


def steps_above(job: BlockJob) -> Iterator[Step]:
    page = job["page"]
    own = context_of(page["blocks"][job["block"]])
    for block in blocks_above(page, own):
        yield from (Step(statement, "") for statement in block["context"]["setup"])
        if block["name"] in job["edits"]:
            yield from edited_steps(page, block, job["edits"][block["name"]])
        else:
            yield from (Step(statement, block["name"]) for statement in block["passes_on"])
    yield from (Step(statement, "") for statement in own["setup"])


def execute(step: Step, names: Names, home: Path) -> None:
    """As a line of its own file, which finds its data and its neighbours."""
    statement = step.statement
    path = home / statement["file"]
    label = (
        f"{step.block.rpartition('/')[2].rstrip('#')} above" if step.block else f"{path.name}, run beforehand"
    )
    names["__file__"] = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compiled(statement["code"], home / label, statement["line"]), names)


def share_names(modules: Sequence[str]) -> None:
    """So that `from learn import km` gives the page's `km`, and runs nothing again."""
    sys.modules.update(dict.fromkeys(modules, sys.modules["__main__"]))


def uses_a_module(statement: Statement, modules: Sequence[str]) -> bool:
    used = {*statement["reads"], *statement["calls_read"]}
    return statement["code"].startswith("from ") or not used.isdisjoint(modules)


class InPage:
    """Some code in the place of a block. `then` is code that will be run on its names afterwards."""

    def __init__(self, job: BlockJob, code: str, then: Sequence[str] = ()) -> None:
        self.page, self.block = job["page"], job["page"]["blocks"][job["block"]]
        self.code, self.withheld = code, self.block["withheld"]
        self.modules = context_of(self.block)["modules"]
        file, modules = self.block["file"], self.modules
        self.own = statements_in(code, file, modules)
        demands = [*self.own, *(each for text in then for each in statements_in(text, file, modules))]
        if self.block["is_whole_file"]:
            demands = [statement for statement in self.own if uses_a_module(statement, modules)]
        withholding = statements_in("".join(f"{name} = None\n" for name in self.withheld), file, modules)
        above = list(steps_above(job))
        constants = [*self.page["constants"], *job["edits"]]
        places = needed([step.statement for step in above], [*withholding, *demands], constants)
        self.steps = [above[place] for place in places]
        self.changed_above = list(dict.fromkeys(step.block for step in self.steps if step.is_edited))

    def prepare(self, names: Names, home: Path) -> None:
        """Runs the code above, silently."""
        share_names(self.modules)
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            for step in self.steps:
                try:
                    execute(step, names, home)
                except (Exception, SystemExit) as error:
                    raise StoppedAbove(step.block) from error
        for name in self.withheld:
            names.pop(name, None)

    def run(
        self,
        screen: Screen | io.StringIO,
        look: Callable[[Names], Any] = lambda names: None,
        keep: bool = False,
    ) -> Ending:
        files, main = self.page["files"], self.block["file"]
        ending = run(files, main, screen, code=self.code, prepare=self.prepare, look=look, keep=keep)
        ending.changed_above = self.changed_above
        return ending
