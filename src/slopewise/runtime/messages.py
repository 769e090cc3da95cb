"""What crosses between the build, the page and its Python, as JSON. web/python/messages.ts mirrors it."""

from typing import Any, Literal, NotRequired, TypedDict


class Statement(TypedDict):
    """One top-level statement, and what it does with the page's names."""

    code: str
    file: str
    line: int  # in its block, or in its file if the page does not show it
    reads: list[str]  # before it sets them
    calls_read: list[str]  # what the functions that it defines will read, when they are called
    binds: list[str]
    replaces: list[str]  # those that it binds whatever happens
    changes: list[str] | None  # as the build measured, in place or by binding


class Series(TypedDict):
    label: str
    x: str
    y: str
    dots: bool


class Chart(TypedDict):
    x: str
    y: str
    series: list[Series]


class Watch(TypedDict):
    """What to look at once a block has run."""

    charts: list[Chart]
    curve: str | None  # the list of losses that is charted
    loss: str | None  # an expression for the losses that the status speaks of, in place of the curve's
    axes: tuple[str, str]
    lesson_losses: str
    explanation: str | None  # why the lesson's own code goes wrong


class Probe(TypedDict):
    label: str
    code: str
    within: float


class Mistake(TypedDict):
    code: str
    message: str


class Program(TypedDict):
    """A snippet, and all that it imports or reads, by their paths in snippets/."""

    main: str
    files: dict[str, str]


class Task(TypedDict):
    """An exercise. It has probes, or else a judge."""

    starter: str
    solution: str
    mistakes: list[Mistake]
    probes: list[Probe]
    without: list[str]
    judge: Program | None
    refuses: dict[
        str, str
    ]  # a message for each finding that the judge calls correct, and the question does not
    any_program: bool


class Context(TypedDict):
    """What runs before a block."""

    after: int | None  # the block that it carries on from
    setup: list[Statement]  # what it needs, and the page has not shown
    modules: list[str]  # importing one of these gives the page's own names


class Block(TypedDict):
    """Code that a reader can run, and its place in the page's program."""

    name: str  # under which the reader's work is stored
    file: str
    code: str
    packages: list[str]
    context: Context
    passes_on: list[Statement]  # its own statements, less those that the page has run already
    withheld: list[
        str
    ]  # names that it must set for itself: a whole file's own, or those an exercise asks for
    is_whole_file: bool  # It takes from the page only what it imports.
    alone: NotRequired[Context]  # its own file's, if it would go wrong after the code above it
    watch: NotRequired[Watch]
    task: NotRequired[Task]
    function: NotRequired[str]  # a widget's


class PageProgram(TypedDict):
    blocks: list[Block]
    files: dict[str, str]
    constants: list[str]  # names whose values cannot be changed in place


class BlockJob(TypedDict):
    kind: Literal["run", "check", "call"]
    page: PageProgram
    block: int
    code: str
    edits: dict[str, str]  # the reader's code for other blocks, by name
    inputs: NotRequired[dict[str, Any]]  # a widget's
    attached: NotRequired[list[tuple[str, int]]]  # the name and size of each file that comes with the job


class NextFrameJob(TypedDict):
    kind: Literal["next"]
    block: int


class ReportJob(Program):
    kind: Literal["report"]
    flags: list[str]


Job = BlockJob | NextFrameJob | ReportJob
