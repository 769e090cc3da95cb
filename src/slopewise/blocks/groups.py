"""Nodes that belong together: code with its output, and a question with what it holds back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from slopewise.blocks.nodes import Chart, Code, Figure, Node, Output, Question, Widget
from slopewise.problems import Problem


@dataclass(eq=False)
class Program(Node):
    """A question between the code and its output holds the output back."""

    code: Code
    output: Output | None = None
    question: Question | None = None
    charts: list[Chart] = field(default_factory=list)

    @property
    def shows_output(self) -> bool:
        return self.code.live or self.output is not None


@dataclass
class Held(Node):
    question: Question
    nodes: list[Node]


@dataclass
class WidgetWithStill(Node):
    """A figure or an output just before a widget shows until the widget runs."""

    widget: Widget
    still: Figure | Output | None


def is_output_of(code: Code, output: Output) -> bool:
    return (
        code.file.endswith(".py")
        and not code.live
        and (code.file, code.region) == (output.file, output.region)
    )


def first_group(nodes: list[Node]) -> tuple[Node, list[Node]]:
    """The first group, and the nodes after it."""
    line = nodes[0].line
    match nodes:
        case [Code() as code, Question() as question, Output() as output, *rest] if is_output_of(
            code, output
        ):
            return Program(code, output, question, line=line), rest
        case [Code() as code, Output() as output, *rest] if is_output_of(code, output):
            return Program(code, output, line=line), rest
        case [Code() as code, *rest] if code.file.endswith(".py"):
            return Program(code, line=line), rest
        case [Question() as question, *rest]:
            return Held(question, grouped(rest), line=line), []
        case [Figure() | Output() as still, Widget() as widget, *rest]:
            return WidgetWithStill(widget, still, line=widget.line), rest
        case [Widget() as widget, *rest]:
            return WidgetWithStill(widget, None, line=line), rest
    return nodes[0], nodes[1:]


def grouped(nodes: list[Node]) -> list[Node]:
    for extra in [node for node in nodes if isinstance(node, Question)][1:]:
        raise Problem("a block holds one question. Start a new block for this one.", extra.line)
    groups: list[Node] = []
    while nodes:
        group, nodes = first_group(nodes)
        if not isinstance(group, Chart):
            groups.append(group)
        elif groups and isinstance(program := groups[-1], Program) and program.shows_output:
            program.charts.append(group)
        else:
            raise Problem(
                "a chart must follow live code, or code and its output, in the same block.", group.line
            )
    return groups


def flattened(groups: Iterable[Node]) -> Iterator[Node]:
    """Each group, and those that a question holds back."""
    for group in groups:
        yield from flattened(group.nodes) if isinstance(group, Held) else [group]
