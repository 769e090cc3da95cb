"""Judges an answer by what it gives, beside what the solution and each likely mistake give."""

import ast
import io
from typing import Any

from .attempts import Attempt, attempted, in_page, results_of, task_of
from .judges import judged
from .messages import Block, BlockJob, Probe
from .results import agree, leaves, same_shape, shape_in_words, spelled
from .running import Ending
from .screen import Screen
from .verdicts import concluded, is_right, names_set_in, nodes_of, not_yet

FILL_IN = "Replace each ... with your answer."
SYNTAX = {"a loop": (ast.For, ast.While, ast.comprehension), "@": (ast.MatMult,)}


def last_line(ending: Ending) -> str:
    return ending.traceback.strip().rpartition("\n")[2]


def met_a_blank(result: Any) -> bool:
    if isinstance(result, Ending):
        return "ellipsis" in last_line(result).casefold()
    return any(leaf is ... for leaf in leaves(result))


def has_silent_blank(code: str) -> bool:
    """A ... that is a test, or the whole of a block, leaves no trace in an error or a result."""
    for node in nodes_of(code):
        match getattr(node, "test", None), getattr(node, "body", None):
            case (ast.Constant(value), _) | (_, [ast.Expr(ast.Constant(value))]) if value is ...:
                return True
    return False


def forbidden(code: str, block: Block) -> str | None:
    """What the question rules out, if a statement that sets one of the names asked for uses it."""
    for statement in ast.parse(code).body:
        nodes = list(ast.walk(statement))
        if names_set_in(nodes) & set(block["withheld"]):
            for word in block["task"]["without"]:
                if any(isinstance(node, SYNTAX[word]) for node in nodes):
                    return word
    return None


def is_call(probe: Probe) -> bool:
    return probe["label"].endswith(")")


def described(probe: Probe, yours: Any, wanted: Any) -> str:
    said = f"{probe['label']} {'gave' if is_call(probe) else 'is'} {spelled(yours)}"
    if same_shape(yours, wanted):
        return f"{said}. Look again, or open a hint."
    printed = yours is None and is_call(probe)
    end = ": does it print instead of return?" if printed else "."
    return f"{said}, and {shape_in_words(wanted)} was wanted{end}"


def stopped(probe: Probe, error: Ending) -> Ending:
    if not error.line:
        return not_yet(f"{probe['label']} could not be worked out. Python says: {last_line(error)}")
    place = f"on line {error.line}, which is marked. The output's last line says why."
    return not_yet(f"{probe['label']} stopped with {error.cause} {place}", error)


def compared(job: BlockJob, yours: Attempt) -> Ending:
    code, task, ending = job["code"], task_of(job), yours.ending
    if met_a_blank(ending):
        return not_yet(FILL_IN)
    if ending.cause not in ("", "TypeError") or ending.stopped_above is not None:
        return ending

    def differences(other_code: str) -> list[tuple[Probe, Any, Any]]:
        rows = zip(task["probes"], yours.results, results_of(job, other_code), strict=True)
        return [
            (probe, one, other)
            for probe, one, other in rows
            if isinstance(one, Ending) or not agree(one, other, probe["within"])
        ]

    wrong = differences(task["solution"]) if len(yours.results) == len(task["probes"]) else []
    if ending.cause:
        # A function that returns the wrong kind of thing trips up the line that uses it.
        for probe, one, wanted in wrong:
            if is_call(probe) and not isinstance(one, Ending) and not same_shape(one, wanted):
                blank = met_a_blank(one) or has_silent_blank(code)
                return not_yet(FILL_IN) if blank else not_yet(described(probe, one, wanted), ending)
        return ending
    if not wrong:
        if word := forbidden(code, yours.block):
            return not_yet(f"The result is right. Now get it without {word}.")
        return concluded("Correct.", ending, right=True)
    if any(map(met_a_blank, yours.results)):
        return not_yet(FILL_IN)
    if yours.unset:
        return not_yet(f"Nothing is named {yours.unset[0]}. Keep the names in the starter.")
    for probe, one, _ in wrong:
        if isinstance(one, Ending):
            return stopped(probe, one)
    if has_silent_blank(code):
        return not_yet(FILL_IN)
    likely = (mistake["message"] for mistake in task["mistakes"] if not differences(mistake["code"]))
    return not_yet(next(likely, None) or described(*wrong[0]))


def check(job: BlockJob, screen: Screen | io.StringIO) -> Ending:
    task = task_of(job)
    if task["judge"]:
        return judged(job, task, task["judge"], screen)
    yours = attempted(in_page(job, job["code"]), screen)
    ending = compared(job, yours)
    ending.changed_above = yours.ending.changed_above
    return ending


def verdict(job: BlockJob, screen: Screen | io.StringIO) -> Ending:
    """A question is about the lesson's own code, so changes above can neither earn its tick nor cost it."""
    ending = check(job, screen)
    if not job["edits"] or task_of(job)["judge"]:
        return ending
    if not (ending.changed_above or in_page(job, task_of(job)["solution"]).changed_above):
        return ending
    unchanged = check({**job, "edits": {}}, io.StringIO())
    # With no verdict there, the answer may rest on a name that the reader has added above.
    if is_right(unchanged) == is_right(ending) or (is_right(ending) and unchanged.cause == "NameError"):
        return ending
    if not unchanged.found:
        return unchanged
    message = f"{unchanged.found['message']} Your changes above were left out of this check."
    return concluded(message, unchanged, is_right(unchanged))
