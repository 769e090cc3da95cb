"""Judges an answer by what it leaves behind, beside what the solution and each likely mistake leave."""

import ast
import io
import json
import math
from typing import Any

from .running import Ending, run
from .screen import Screen

ANSWER = "your_answer.py"


def plain(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value if value is None or isinstance(value, int | float | str) else f"a {type(value).__name__}"


def agree(yours: Any, wanted: Any, within: float) -> bool:
    if isinstance(wanted, list):
        same_length = isinstance(yours, list) and len(yours) == len(wanted)
        return same_length and all(agree(item, other, within) for item, other in zip(yours, wanted))
    if isinstance(wanted, str):
        return isinstance(yours, str) and yours.strip().casefold() == wanted.casefold()
    if type(wanted) in (int, float) and type(yours) in (int, float):
        if yours != yours:
            return bool(wanted != wanted)  # a mistake can end in nan
        return abs(yours) < 1e300 and math.isclose(yours, wanted, rel_tol=1e-6, abs_tol=within or 1e-12)
    return yours is wanted


def spelled(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value[:8]))}{', …' * (len(value) > 8)}]"
    return f"{value:.6g}" if isinstance(value, float) else repr(value)[:80]


def has_blanks(code: str) -> bool:
    try:
        return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):
        return False


def check(job: dict[str, Any], screen: Screen) -> dict[str, Any]:
    main = f"{job['main'].rpartition('/')[0]}/{ANSWER}"

    def attempt(code: str, shown_on: Screen | None = None) -> Ending:
        def look(names: dict[str, Any]) -> Any:
            return plain(eval(job["check"], names))

        files = job["files"] | {main: code}
        return run(files, main, shown_on or io.StringIO(), given=job["given"], look=look)

    def gives_the_same(code: str) -> bool:
        other = attempt(code)
        return other.cause == yours.cause and agree(yours.found, other.found, job["within"])

    yours = attempt(job["code"], screen)
    if not yours.cause and gives_the_same(job["solution"]):
        return vars(yours) | {"found": None, "right": True, "message": "Correct."}
    if has_blanks(job["code"]):
        return vars(Ending()) | {"message": "Not yet. Replace each ... with your answer."}
    if yours.cause:
        lost = yours.cause == "NameError" and not yours.line
        return vars(yours) | {"found": None, "message": "Not yet. Keep the names in the starter." * lost}
    likely = (mistake["message"] for mistake in job["mistakes"] if gives_the_same(mistake["code"]))
    advice = next(likely, f"{job['check']} is {spelled(yours.found)}. Look again, or open a hint.")
    return vars(yours) | {"found": None, "message": f"Not yet. {advice}"}


def judge(job: dict[str, Any], screen: Screen) -> dict[str, Any]:
    """Hand the answer to a snippet that takes `FILE --json`, and pass on its verdict."""
    if job["code"].strip() == job["starter"].strip():
        return vars(Ending()) | {"message": "Not yet. Write your own code in the editor first."}
    report, answer = io.StringIO(), f"{job['main'].rpartition('/')[0]}/{ANSWER}"
    ending = run(job["files"] | {answer: job["code"]}, job["main"], report, arguments=[ANSWER, "--json"])
    if ending.cause not in ("", "SystemExit"):
        return vars(ending) | {"line": None, "traceback": ""}
    verdict: dict[str, Any] = json.loads(report.getvalue())
    return vars(Ending()) | verdict | {"right": verdict["verdict"] == "correct"}
