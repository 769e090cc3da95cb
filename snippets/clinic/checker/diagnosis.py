"""The verdict on a watched program: what it fits, and why that goes wrong."""

import ast
from collections.abc import Iterator
from math import floor, isclose, log10

from checker import charts
from checker.cure import Cure, cured, is_worth_running, last_snapshot, places_of
from checker.explanation import FALLING, PENALTY, Explanation
from checker.mistakes import RateIgnored
from checker.outcome import Outcome
from checker.paragraphs import Columns
from checker.places import line_of
from checker.readings import Reading
from checker.rounding import LOG_OF_ZERO, spoiled_by_log
from checker.rows import LINEAR, SQUARED_LOGISTIC, Line, dot
from checker.trouble import OutOfTime
from checker.verdict import Verdict, cell, describe, listed, quoted
from checker.watcher import FIRST_LAPS, Watcher

SCALE = "Standardising x, as in lesson 9, lets a loop arrive in far fewer steps."


def rounded(number: float, up: bool) -> float:
    """To one digit."""
    unit = 10 ** floor(log10(number))
    return float(f"{(number // unit + up) * unit:.1g}")


def understood(reading: Reading) -> str:
    rows, seen = reading.rows, reading.seen
    names = [column.name for column in rows.inputs]
    wholes = {name.partition("[:")[0] for name in names}
    if len(names) > 1 and len(wholes) == 1 and rows.target.name.partition("[:")[0] not in wholes:
        inputs = f"{len(names)} columns of `{wholes.pop()}`"
    else:
        inputs = quoted(names)
    does = "fits" if rows.model == LINEAR else "gives the chance of"
    text = f"The loop on line {seen.trace.line} {does} `{rows.target.name}` from {inputs}"
    text += f", with {quoted(reading.names)}"
    return text + ("." if reading.intercept else " and no intercept.")


def comparison(outcome: Outcome) -> str:
    """Narrow enough for a phone."""
    slots = [slot for slot in outcome.reading.layout if slot]
    names = [name if place is None else f"{name}[{place}]" for name, place in slots]
    best = [cell(float(f"{p:.5g}")) for p in outcome.best or ()] or ["none"] * len(names)
    yours = [cell(float(f"{p:.5g}")) for p in outcome.end]
    rows = [("", "yours", "best"), *list(zip(names, yours, best))[:8]]
    rows.append(("loss", f"{outcome.end_loss:.5g}", f"{round(outcome.best_loss, 12):.5g}"))
    lines = (f"{name.removeprefix('self.')[-12:]:12}{one:>13}{other:>13}" for name, one, other in rows)
    return Columns("\n".join(lines))


class Diagnosis:
    def __init__(self, run: Watcher, found: Explanation, may_rerun: bool) -> None:
        self.run, self.found, self.may_rerun = run, found, may_rerun
        self.trace, self.reading = found.trace, found.reading
        self.batch = found.steps.batches[0].n if found.steps.batches else 0
        self.last = last_snapshot(run, self.trace, bool(self.batch))
        self.outcome = Outcome(self.reading, found.rate, self.last, bool(self.batch))
        self.cut_short = bool(
            run.trouble and isinstance(run.trouble.error, OutOfTime) and self.was_training()
        )
        self.cure: Cure | None = None

    def was_training(self) -> bool:
        """When the program met its trouble."""
        trouble, outer = (self.run.trouble, self.run.traces[self.trace.outermost])
        return bool(trouble and trouble.error in (outer.error, self.trace.error))

    def history(self) -> tuple[dict[int, Line], str]:
        by_epoch = self.batch and self.trace.entries > 1
        snapshots = self.trace.ends if by_epoch else self.trace.snapshots
        lines = {n: self.reading.line_in(each) for n, each in snapshots.items()}
        history = {0: self.outcome.start} | {n: line for n, line in lines.items() if line}
        history[self.trace.entries if by_epoch else self.trace.laps] = self.outcome.end
        return history, "epoch" if by_epoch else "step"

    def departure(self) -> int | None:
        """A later step that does not follow the gradient, as the first did."""
        if self.batch or self.found.extras:
            return None
        lines, rows, size = (self.history()[0], self.reading.rows, self.reading.size)
        later = [n for n in lines if n + 1 in lines and FIRST_LAPS - 2 < n < self.trace.laps - 1]
        for step in later[:: 1 if rows.model == LINEAR else rows.n // 2000 + 1]:
            line = lines[step]
            move = [b - a for a, b in zip(line, lines[step + 1])]
            if not max(map(abs, line + move)) < 1e100:
                break
            right = [-self.found.rate * t / rows.n for t in rows.tallies(line)[:size]]
            noise = 1000 * self.found.steps.noise * max(map(abs, line))
            share = dot(move, right) / (dot(right, right) or 1)
            gaps = [[abs(m - k * r) - abs(m) / 100 for m, r in zip(move, right)] for k in (1, share)]
            if max(gaps[0]) > noise:
                if max(gaps[1]) > noise or share <= 0 or size < 2:
                    return step + 1
                self.found.extras = [FALLING]
        return None

    def verdict(self) -> Verdict:
        verdict = self.judged()
        verdict.open_with(understood(self.reading))
        outcome = self.outcome
        unsure = self.cut_short or PENALTY in self.found.extras or not self.run.due[-self.trace.line]
        verdict.arrived = outcome.arrived or (None if unsure else False)
        verdict.add(comparison(outcome))
        if self.cure:
            verdict.cure = self.cure.code
            verdict.add(
                "Your program was run again with this change:", self.cure.diff, self.result_of(self.cure)
            )
        verdict.charts = [charts.loss_chart(outcome, *self.history()), charts.fit_chart(outcome)]
        return verdict

    def judged(self) -> Verdict:
        found, outcome, trouble = self.found, self.outcome, self.run.trouble
        if mistake := found.mistake:
            twin = (
                f"On your data, {found.twin.name} takes the same steps. {found.twin.cause}"
                if found.twin
                else ""
            )
            names = self.reading.names[:: -1 if mistake.side == "b" else 1]
            line = line_of(self.run.source, self.trace.line, mistake.shows_in, names)
            return Verdict("mistake", mistake.name, [f"Mistake: {mistake.name}.", mistake.cause, twin], line)
        if step := self.departure():
            text = (
                f"Unknown: the first steps are right, but step {step} does not follow the gradient. "
                "Look for an if, a max or a round that changes a parameter."
            )
            return Verdict(
                "unknown",
                None,
                [text],
                line_of(self.run.source, self.trace.line, "update", self.reading.names),
            )
        over = found.rate > 0.999 * outcome.limit and not found.extras and not self.batch
        if not outcome.arrived and ((outcome.blew_up and self.trace.laps > 1) or (over and outcome.best)):
            return self.rate_too_large()
        is_while = isinstance(self.run.source.loops[self.trace.outermost], ast.While)
        if trouble and self.was_training() and (is_while or not self.cut_short):
            return Verdict(
                "unknown",
                None,
                ["Unknown: the steps are right, but the loop did not end well.", str(trouble)],
                trouble.line,
                "no-answer",
            )
        if name := spoiled_by_log(outcome, self.trace.snapshots[0], self.last):
            text = f"Unknown: the steps are right, but `{name}` ends as nan or inf."
            return Verdict("unknown", None, [text, LOG_OF_ZERO], self.trace.line, "log-of-zero")
        return self.correct()

    def try_cure(self, old: float, new: float, must_arrive: bool, rate: float) -> None:
        def helps(outcome: Outcome) -> bool:
            lowest = min(outcome.start_loss, self.outcome.end_loss)
            return outcome.arrived or (not must_arrive and outcome.end_loss < lowest)

        if self.may_rerun and not self.cure:
            self.cure = cured(self.run, self.found, old, new, helps, rate)

    def line_with(self, value: float | None) -> int:
        places = places_of(self.run, self.found, value) if value else []
        return places[0][0].lineno if places else self.trace.line

    def rate_too_large(self) -> Verdict:
        found, outcome, n = self.found, self.outcome, self.reading.rows.n
        own, limit = found.own_rate, outcome.limit
        if not own and any(isclose(found.rate, k) for k in (1, 2, n, 2 * n)):
            line = line_of(self.run.source, self.trace.line, "update", self.reading.names)
            return Verdict(
                "mistake", RateIgnored.name, [f"Mistake: {RateIgnored.name}.", RateIgnored.cause], line
            )
        name = "rate-at-limit" if abs(found.rate / limit - 1) < 1e-3 else "rate-too-large"
        if self.batch:  # the steepest row sets a rate that is sure to be safe
            limit = 2 / max(dot(row, row) for row in self.reading.rows.table)
        share = limit / found.rate
        text = "The gradient is right, but each step jumps over the answer. "
        if share < 1.002 and own:
            text += f"For your data, the rate must be under {own * share:.3g}, and yours is {own:g}."
        elif share < 1.002:
            text += f"For your data, the rate must be under {share:.3g} times what it is."
        if found.convention and not found.convention.divides and not self.batch:
            text += f" Your loop adds up its {n} rows, where a mean would allow a rate {n} times as large."
        if own:
            new = rounded(own * min(share, 0.2 if share > 1 else 1) / 2, up=False)
            self.try_cure(own, new, False, found.rate * new / own)
        return Verdict("mistake", name, [f"Mistake: {name}.", text], self.line_with(own))

    def method(self) -> Iterator[str]:
        found = self.found
        if self.batch:
            yield (
                "steps after every row" if self.batch == 1 else f"steps after each batch of {self.batch} rows"
            )
        elif found.convention:
            yield describe(found.convention)
        if found.extras:
            yield f"uses {listed(found.extras)}"
        if self.reading.rows.model == SQUARED_LOGISTIC:
            yield "follows the squared error, which learns more slowly than the log loss"

    def convention_name(self) -> str:
        convention = self.found.convention
        return "per-example" if self.batch == 1 else convention.name if convention else "correct"

    def correct(self) -> Verdict:
        found, outcome, name = self.found, self.outcome, self.convention_name()
        method = list(self.method())
        opening = "The steps are right." + (f" Your loop {', and '.join(method)}." if method else "")
        if outcome.arrived:
            ending = (
                "It arrives at the best line."
                if outcome.best
                else ("It gets every row right. Such data has no best line: the weights grow for ever.")
            )
            return Verdict("correct", name, [f"Correct. {opening} {ending}"])
        if PENALTY in found.extras:
            return Verdict(
                "correct",
                name,
                [f"Correct. {opening} A penalty holds it back from the best fit, on purpose."],
            )
        advice, line = self.not_arrived()
        return Verdict(
            "correct", "not-arrived", [f"Correct, but it has not arrived. {opening}", advice], line
        )

    def not_arrived(self) -> tuple[str, int]:
        found, outcome, trace = self.found, self.outcome, self.trace
        outer = self.run.traces[trace.outermost] if self.batch else trace
        done = trace.laps * (trace.entries if self.batch else 1)
        more = outcome.steps_needed(outcome.end, found.rate)
        if self.cut_short:
            return (f"It was stopped after {done:,} steps, to keep this check short.", trace.line)
        if not more or found.extras or self.reading.rows.model == SQUARED_LOGISTIC:
            if outer.finished:
                for times in (10, 100):
                    if is_worth_running(self.run, times):
                        self.try_cure(outer.laps, outer.laps * times, True, found.rate)
            return (f"It needs more steps, or a rate that stays larger. {SCALE}", self.line_with(outer.laps))
        if self.batch and (outcome.steps_needed(outcome.start, found.rate) or 0) < done / 2:
            if own := found.own_rate:
                self.try_cure(own, rounded(own / 10, up=False), False, found.rate / 10)
            return (
                "It has had enough steps, but each row pulls it about. A smaller rate is steadier.",
                self.line_with(own),
            )
        text = f"After {done:,} steps, it needs about {float(f'{more:.2g}'):,.0f} more."
        if not outer.finished or isinstance(self.run.source.loops[outer.line], ast.While):
            text += " Its test for stopping ends it too soon."
            return text, line_of(self.run.source, outer.line, "exit", self.reading.names)
        longer = (done + more) / done
        if is_worth_running(self.run, longer):
            self.try_cure(outer.laps, int(rounded(outer.laps * longer, up=True)), True, found.rate)
        if found.own_rate and not self.batch and found.rate < outcome.limit / 4:
            bolder = rounded(found.own_rate * outcome.limit / found.rate / 1.5, up=False)
            rate = found.rate * bolder / found.own_rate
            if (outcome.steps_needed(outcome.start, rate) or 2 * done) <= done:
                self.try_cure(found.own_rate, bolder, True, rate)
        return f"{text} {SCALE}" if more > 20_000 else text, self.line_with(outer.laps)

    def result_of(self, cure: Cure) -> str:
        outcome = cure.outcome
        when = "Then" if cure.ran_to_its_end else "In the part of that run that there was time for,"
        text = f"{when} the loss falls from {outcome.start_loss:.4g} to {outcome.end_loss:.4g}"
        if outcome.arrived:
            return f"{text}, and it arrives at the best line."
        more = outcome.steps_needed(outcome.end, outcome.rate)
        needs = f": it needs about {float(f'{more:.2g}'):,.0f} more steps" if more else ""
        return f"{text}. It has not yet arrived{needs}. {SCALE}"
