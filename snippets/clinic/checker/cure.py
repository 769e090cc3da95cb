"""Changes one number in the program, and runs it again to see if that helps."""

import ast
from collections.abc import Callable

from checker.explanation import Explanation
from checker.limits import RERUN, Limit
from checker.outcome import Outcome
from checker.paragraphs import Changes
from checker.places import literals, root_of
from checker.readings import Reading
from checker.snapshot import SHORT, Copier, Snapshot
from checker.source import Source
from checker.trouble import OutOfTime
from checker.watcher import Trace, Watcher

MOST_PLACES = 3


def last_snapshot(run: Watcher, trace: Trace, across_entries: bool) -> Snapshot:
    """A loop over batches is entered again at each epoch."""
    if not across_entries:
        return trace.snapshots[trace.laps]
    return Copier(run.source.words(trace.line), SHORT).copy({**run.names, **trace.last_names})


class Cure:
    def __init__(self, old: Source, new: Source, lines: list[int], outcome: Outcome, whole: bool) -> None:
        self.code, self.outcome, self.ran_to_its_end = new.text, outcome, whole
        self.diff = Changes(
            "\n".join(
                f"{sign} {line:<4}{source.text.split(chr(10))[line - 1].strip()}"
                for line in lines
                for sign, source in (("-", old), ("+", new))
            )
        )


def replaced(source: Source, nodes: list[ast.Constant], text: str) -> Source:
    lines = [line.encode() for line in source.text.split("\n")]
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        line, shift = lines[node.lineno - 1], source.shift(node.lineno)
        start, end = (node.col_offset + shift, (node.end_col_offset or 0) + shift)
        lines[node.lineno - 1] = line[:start] + text.encode() + line[end:]
    return Source(source.path, b"\n".join(lines).decode())


def places_of(run: Watcher, found: Explanation, value: float) -> list[list[ast.Constant]]:
    outer = run.traces[found.trace.outermost].snapshots.get(0, {})
    known = outer | found.trace.snapshots[0]
    names = {root_of(name) for name, seen in known.items() if seen == value}
    return literals(run.source, found.trace.outermost, value, names)


def is_worth_running(run: Watcher, times: float) -> bool:
    """Whether to try a run so many times as long. One that is cut at half way has often arrived."""
    return run.used.work * times < 2 * RERUN.work and run.used.seconds * times < 2 * RERUN.seconds


def cured(
    run: Watcher, found: Explanation, old: float, new: float, helps: Callable[[Outcome], bool], rate: float
) -> Cure | None:
    """Tries each place where the old number is written. Together they have the limit of one rerun."""
    left = RERUN
    for nodes in places_of(run, found, old)[:MOST_PLACES]:
        if min(left) <= 0:
            break
        source = replaced(
            run.source,
            nodes,
            f"{new:.12f}".rstrip("0").rstrip(".") if 1e-9 < new < 1 else f"{new:g}" if new < 1 else str(new),
        )
        again = run.again(source, until=found.trace.outermost).run(left)
        left = Limit(left.seconds - again.used.seconds, left.work - again.used.work)
        trace = again.traces.get(found.trace.line)
        cut_short = again.trouble and isinstance(again.trouble.error, OutOfTime)
        if not trace or trace.laps not in trace.snapshots or (again.trouble and not cut_short):
            continue
        reading: Reading = found.reading.again(trace)
        last = last_snapshot(again, trace, bool(found.steps.batches))
        if reading.rows.n == found.reading.rows.n:
            outcome = Outcome(reading, rate, last, bool(found.steps.batches))
            if helps(outcome):
                return Cure(run.source, source, sorted({n.lineno for n in nodes}), outcome, not cut_short)
    return None
