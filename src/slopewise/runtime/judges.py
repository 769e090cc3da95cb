"""Hands an answer to a snippet that takes `FILE --json`, and passes on its verdict."""

import ast
import builtins
import io
import json
from pathlib import Path
from typing import Any

from .messages import BlockJob, Program, Task
from .page import InPage, Names
from .running import UPLOAD, Ending, run
from .screen import Screen
from .verdicts import names_set_in, nodes_of, not_yet

ANSWER = "your_answer.py"


def attachments(job: BlockJob) -> dict[str, bytes]:
    """The reader's own files, which arrive end to end, each with its name and size."""
    if not job.get("attached"):
        return {}
    with open(UPLOAD, "rb") as upload:
        return {name: upload.read(size) for name, size in job["attached"]}


def evasion(code: str, task: Task, verdict: dict[str, Any]) -> str | None:
    """Why code that the judge calls correct does not answer the question."""
    asked = {node.name for node in nodes_of(task["starter"]) if isinstance(node, ast.FunctionDef)}
    nodes = nodes_of(code)
    if nodes and (unset := asked - names_set_in(nodes)):
        return f"Nothing is named {min(unset)}. Keep the names in the starter."
    if verdict.get("finding") in task["refuses"]:
        return task["refuses"][verdict["finding"]]
    ignored = ", ".join(f"`{name}`" for name in verdict.get("ignores", ()))
    return f"It ignores the {ignored} that it is given." if ignored else None


def parts_of(message: str) -> list[dict[str, Any]]:
    """For a judge that gives only a message. Its first two paragraphs stay in view."""
    return [
        {"columns" if "\n" in text else "prose": text, "is_verdict": place == 0, "in_summary": place < 2}
        for place, text in enumerate(message.split("\n\n"))
    ]


def heard_by(judge: Program, job: BlockJob, answer: InPage) -> Ending:
    """The judge runs the answer as a file, so the page's names reach it in the way that `print` does."""

    def lend_names(_: Names, home: Path) -> None:
        names: Names = {}
        answer.prepare(names, home)
        vars(builtins).update({name: names[name] for name in names.keys() - vars(builtins).keys()})

    folder = judge["main"].rpartition("/")[0]
    own = {f"{folder}/{name}": data for name, data in (attachments(job) | {ANSWER: job["code"]}).items()}
    files = {**(job["page"]["files"] if answer.steps else {}), **own, **judge["files"]}
    report = io.StringIO()
    ending = run(files, judge["main"], report, arguments=[ANSWER, "--json"], prepare=lend_names)
    if ending.stopped_above is None:
        has_verdict = ending.cause in ("", "SystemExit")
        ending = Ending() if has_verdict else Ending(ending.cause, ending.detail)
        ending.found = json.loads(report.getvalue()) if has_verdict else None
    return ending


def judged(job: BlockJob, task: Task, judge: Program, screen: Screen | io.StringIO) -> Ending:
    is_question, answer = not task["any_program"], InPage(job, job["code"])
    if is_question and job["code"].strip() == task["starter"].strip():
        return not_yet("Write your own code in the editor first.")
    ending = heard_by(judge, job, answer)
    ending.changed_above = answer.changed_above
    if not (verdict := ending.found):
        return ending
    printed, ending.line = verdict.pop("printed", ""), verdict.pop("line", None)
    verdict.setdefault("parts", parts_of(verdict["message"]))
    verdict["right"] = verdict["verdict"] == "correct"
    # A right loop does not make up for an error in the lines around it.
    if verdict["right"] and is_question and answer.run(io.StringIO()).cause not in ("", "SystemExit"):
        return answer.run(screen)
    screen.write(printed)
    if (
        is_question
        and (verdict["right"] or verdict.get("ignores"))
        and (advice := evasion(job["code"], task, verdict))
    ):
        return not_yet(advice, ending)
    return ending
