"""Reaches a verdict on a run, whether or not its steps can be explained."""

from collections.abc import Callable
from math import isfinite, isnan

from checker import charts
from checker.diagnosis import Diagnosis, comparison, understood
from checker.explanation import Explanation
from checker.mistakes import ShapesBroadcast
from checker.paragraphs import Columns
from checker.places import line_of, root_of
from checker.readings import Seen, numbers_in
from checker.search import Search
from checker.snapshot import MOST_NUMBERS, Copier
from checker.source import stored_by
from checker.steps import Steps
from checker.verdict import Verdict, cell
from checker.watcher import Watcher


def missing_value(run: Watcher, seen: Seen) -> Verdict | None:
    """A gap in the data, and a loop whose numbers are nan at once."""
    gaps = [c for c in seen.columns if any(map(isnan, c.values))]
    ends = (seen.trace.snapshots[seen.trace.laps], *seen.trace.ends.values())
    spoiled = any(isnan(x) for end in ends for n in seen.moving for x in numbers_in(end.get(n)))
    if not gaps or not (spoiled or isinstance(seen.trace.error, TypeError)):
        return None
    # After scaling, every number is nan. The first gap is in an earlier list.
    everything = Copier(run.names, MOST_NUMBERS).copy(run.names)
    columns = [(c.name, c.values) for c in gaps] + [
        column
        for name, value in everything.items()
        for column in (value if isinstance(value, list) else [(name, numbers_in(value))])
        if len(column[1]) == len(gaps[0].values)
    ]
    holes = [(name, [n for n, x in enumerate(values, 1) if isnan(x)]) for name, values in columns]
    name, rows = min((hole for hole in holes if hole[1]), key=lambda hole: len(hole[1]))
    others = f", nor in {len(rows) - 1} more" if rows[1:] else ""
    text = (
        f"`{name}` has no number in row {rows[0]}, counting from 1{others}. One missing value "
        f"spoils every sum in the loop on line {seen.trace.line}. Leave out such rows, or fill them in."
    )
    setting = (s.lineno for s in run.source.tree.body if root_of(name) in stored_by(s))
    verdict = Verdict(
        "mistake", "missing-value", ["Mistake: missing-value.", text], next(setting, seen.trace.line)
    )
    verdict.arrived = False
    return verdict


def widened(seen: Seen) -> Verdict | None:
    """A parameter that becomes a table, with a column for every row."""
    for name, before in seen.first[0].items():
        after, size = seen.first[1].get(name), len(numbers_in(before))
        count = sum(len(c) for _, c in after) if isinstance(after, list) else len(numbers_in(after))
        rows = {len(column.values) for column in seen.columns} - {size}
        if seen.trace.has_arrays and size and count / size in rows and seen.trace.laps > 2:
            text = f"In the loop on line {seen.trace.line}, `{name}` grows from {size} to {count} numbers."
            line = line_of(seen.source, seen.trace.line, "error", [name])
            paragraphs = [f"Mistake: {ShapesBroadcast.name}.", f"{text} {ShapesBroadcast.cause}"]
            return Verdict("mistake", ShapesBroadcast.name, paragraphs, line)
    return None


def unexplained(end: tuple[float, Steps]) -> tuple[float, int]:
    """The share of a flat line's loss that is left. Among equals, the fullest reading."""
    loss, steps = end
    rows = steps.reading.rows
    flat = rows.loss([0.0] * len(rows.inputs) + [rows.target.mean]) or 1
    return min(loss / flat, 1) if isfinite(loss) else 1, -steps.size


def what_was_seen(run: Watcher, search: Search) -> Verdict | None:
    """No loop that is known moves like this one. None if nothing trains."""
    every = [steps for steps in search.candidates[:60] if steps.count > 1]
    moved = [seen for seen in search.loops if seen.carried and seen.columns and seen.trace.laps > 2]
    if not moved:
        return None
    seen = max(moved, key=lambda seen: (seen.trace.entries == 1, seen.trace.laps))
    first, last = seen.first[0], seen.trace.snapshots[seen.trace.laps]
    moves = [
        f"{name[-12:]:12}{cell(numbers_in(first[name])[0]):>13}{cell(numbers_in(last[name])[0]):>13}"
        for name in seen.carried[:6]
        if numbers_in(first[name]) and numbers_in(last.get(name))
    ]
    paragraphs = [
        f"Unknown: the loop on line {seen.trace.line} does not take the steps of gradient descent on a "
        "line or a logistic model, nor of any one mistake that has a name.",
        "There may be two mistakes at once, another method, or no training at all. These numbers moved:",
        Columns("\n".join([f"{'':12}{'first':>13}{'last':>13}", *moves])),
    ]
    verdict = Verdict("unknown", None, paragraphs, seen.trace.line)
    ends = [
        (s.reading.rows.loss(end), s)
        for s in every
        if s.reading.seen is seen and s.reading.rows.n < 20_000 and (end := s.reading.line_in(last))
    ]
    if ends:
        steps = min(ends, key=unexplained)[1]
        guess = Diagnosis(run, Explanation(steps, 1.0), may_rerun=False)
        outcome = guess.outcome
        trend = "fell" if outcome.end_loss < outcome.start_loss else "did not fall"
        ending = " It ends at the best line, so its method may be sound." * outcome.arrived
        verdict.add(
            f"This is the likeliest reading. {understood(steps.reading)} Then the loss "
            f"{trend}: it went from {outcome.start_loss:.4g} to {outcome.end_loss:.4g}.{ending}",
            comparison(outcome),
        )
        verdict.arrived = outcome.arrived
        verdict.charts = [charts.loss_chart(outcome, *guess.history()), charts.fit_chart(outcome)]
    return verdict


def is_suspiciously_still(found: Explanation | None, search: Search) -> bool:
    """A zero that never moves may be a parameter, and would say more if it were not zero."""
    if found and (found.mistake.name != "never-updated" if found.mistake else found.reading.intercept):
        return False
    still = (
        numbers_in(value)
        for seen in search.loops
        if seen.trace.entries == 1 or found
        for value in seen.fixed.values()
    )
    return any(numbers and not any(numbers) for numbers in still)


def diagnosed(run: Watcher, rerun_from_elsewhere: Callable[[], Watcher], may_cure: bool) -> Verdict | None:
    search = Search(run)
    for seen in search.loops:
        if verdict := missing_value(run, seen):
            return verdict
    found = search.best()
    if is_suspiciously_still(found, search):
        shifted = Search(rerun_from_elsewhere()).best()
        if shifted and shifted.mistake and shifted.trace.line in run.traces:
            seen = next(s for s in search.loops if s.trace.line == shifted.trace.line)
            steps = Steps(shifted.reading.again(seen.trace))
            found = Explanation(steps, shifted.rate, shifted.mistake)
    if found:
        return Diagnosis(run, found, may_cure).verdict()
    return next(filter(None, map(widened, search.loops)), None) or what_was_seen(run, search)
