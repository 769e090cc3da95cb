"""What an author can put in a block. Each directive is a class, and a call of it makes one node."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any

Series = dict[str, tuple[str, str]]
Inputs = dict[str, dict[str, Any]]


@dataclass
class Node:
    line: int = field(kw_only=True)  # in the page


@dataclass
class OfFile(Node):
    file: str


@dataclass
class Code(OfFile):
    """A file, or one region of it. A live file comes with its output, and is in an editor from the start."""

    region: str | None = None
    _: KW_ONLY
    live: bool = False
    aside: bool = False  # the code below does not carry on from it
    curve: str | None = "losses"
    axes: tuple[str, str] = ("step", "loss")


@dataclass
class Output(OfFile):
    """What the file or a top-level region printed."""

    region: str | None = None
    _: KW_ONLY
    curve: str | None = None
    axes: tuple[str, str] | None = None
    loss: str | None = None
    explanation: str | None = None


@dataclass
class Chart(Node):
    """Drawn from the reader's run of the code above. A series is an expression for x and one for y."""

    x: str
    y: str
    _: KW_ONLY
    dots: Series | None = None
    lines: Series | None = None


@dataclass
class Question(Node):
    """Each choice has a reply. What follows in the block is held back until the reader has answered."""

    text: str
    replies: dict[str, str]
    _: KW_ONLY
    answer: str
    typed: bool = False
    was: str | None = None


@dataclass
class Cell(OfFile):
    """A top-level region as a notebook cell, with what it printed."""

    region: str


@dataclass
class Lines(OfFile):
    """A table of the file's lines. Each key is a part of one line, and its value explains that line."""

    notes: dict[str, str]


@dataclass
class Table(OfFile):
    """A list of rows. `columns` gives each column's heading and format."""

    name: str
    columns: dict[str, str]
    _: KW_ONLY
    caption: str = ""


@dataclass
class Figure(OfFile):
    """The figure that the file, or one region of it, showed."""

    region: str | None = None
    _: KW_ONLY
    alt: str
    caption: str = ""


@dataclass
class Slider(OfFile):
    """The file's film, with a control that moves through it. A button named `play` shows its end."""

    _: KW_ONLY
    label: str
    alt: str
    start: int = 0
    play: str = ""


@dataclass
class Replay(OfFile):
    """The file's film, to play or step through. Beside `code`, it marks the line that is running."""

    _: KW_ONLY
    alt: str
    code: str | None = None
    start: int = 0


@dataclass
class Exercise(OfFile):
    """An editor with a Check button, for the exercise that this file answers."""


@dataclass
class Tool(OfFile):
    """A form that runs the file on the reader's own data, or on one of the example files."""

    _: KW_ONLY
    examples: dict[str, str]


@dataclass
class Widget(OfFile):
    """Controls for one of the file's functions."""

    function: str
    inputs: Inputs
    _: KW_ONLY
    button: str = "Run"
    editable: bool = False
    examples: str | None = None
    address: bool = False


@dataclass
class Diff(Node):
    """What turns one file, or its region, into another's."""

    old: str
    new: str
    region: str | None = None


@dataclass
class Text(OfFile):
    """A file that is not Python, as it is."""


@dataclass
class Download(OfFile):
    """A button that saves the file, with all that it needs."""


@dataclass
class Printed(Node):
    """What the block itself printed."""

    text: str


DIRECTIVES: dict[str, type[Node]] = {
    kind.__name__.lower(): kind for kind in (*OfFile.__subclasses__(), Chart, Question, Diff)
}
