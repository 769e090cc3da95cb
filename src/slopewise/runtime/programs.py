"""Runs a block, and reads from its names the numbers that its author wants drawn or watched."""

import io
import json
import math
import re
from itertools import pairwise
from typing import Any

from .messages import BlockJob, Series, Watch
from .page import InPage, Names
from .running import Ending
from .screen import Screen

MOST_POINTS = 20_000
NAMES_INF_OR_NAN = re.compile(r"\b(inf|nan)\b")


def as_float(number: Any) -> float:
    try:
        return float(number.item() if hasattr(number, "item") else number + 0)
    except OverflowError:
        return math.inf


def numbers(expression: str, names: Names) -> list[float]:
    """None of them, if the reader's edit has taken away what the expression needs."""
    try:
        found = eval(expression, names)
        return [n if type(n) is float else as_float(n) for n in found] if hasattr(found, "__len__") else []
    except OverflowError:
        return [math.inf]
    except Exception:
        return []


def trend(losses: list[float]) -> str:
    """A loss can fall at first and only then turn upwards, so its second half is looked at too."""
    if len(losses) < 2:
        return ""
    first, last, late = losses[0], losses[-1], losses[len(losses) // 2 :]
    climbs = len(late) > 4 and all(a < b for a, b in pairwise(late)) and last - late[0] > abs(late[0]) / 100
    if math.isclose(first, last, rel_tol=1e-6, abs_tol=1e-12):
        return "level" if abs(last) > 1e-12 else ""
    return "grew" if last > first or climbs else ""


def points(series: Series, names: Names) -> list[tuple[float, float]]:
    pairs = zip(numbers(series["x"], names), numbers(series["y"], names))
    finite = [pair for pair in pairs if all(map(math.isfinite, pair))]
    return (finite if series["dots"] else sorted(finite))[:: len(finite) // MOST_POINTS + 1]


def expressions_in(watch: Watch) -> list[str]:
    plotted = (
        text for chart in watch["charts"] for each in chart["series"] for text in (each["x"], each["y"])
    )
    return [*plotted, *filter(None, [watch["loss"]])]


def findings(program: InPage, watch: Watch, names: Names) -> dict[str, Any]:
    """Only what this block's own code did counts, and not what the code above has left."""
    bound = {name for statement in program.own for name in statement["binds"]}
    used = bound.union(*(statement["reads"] for statement in program.own))
    curve = numbers(watch["curve"], names) if watch["curve"] and watch["curve"] in used else []
    losses = numbers(watch["loss"], names) if watch["loss"] else curve
    # Code that starts a search from inf, or marks a gap with nan, means to have one.
    on_purpose = NAMES_INF_OR_NAN.search(program.code)
    results = [] if on_purpose else [names[name] for name in bound if isinstance(names.get(name), float)]
    stride = len(curve) // MOST_POINTS + 1
    return {
        "losses": json.dumps(curve[::stride])[1:-1],  # as text, since JSON has no inf or nan
        "stride": stride,
        "trend": trend(losses) if all(map(math.isfinite, losses + results)) else "overflowed",
        "drawn": [[points(series, names) for series in chart["series"]] for chart in watch["charts"]],
    }


def run_block(job: BlockJob, screen: Screen | io.StringIO) -> Ending:
    watch = job["page"]["blocks"][job["block"]]["watch"]
    program = InPage(job, job["code"], then=expressions_in(watch))
    return program.run(screen, lambda names: findings(program, watch, names))
