"""The verdict on a bare train, from what it returns for made-up data."""

from math import dist, hypot, isfinite

from checker import mistakes
from checker.diagnosis import Diagnosis
from checker.function import Function
from checker.limits import RERUN
from checker.matching import Sample
from checker.outcome import best_line
from checker.paragraphs import Columns
from checker.places import line_of
from checker.probes import ANY_ORDER, FEW_ORDERS, ONE_STEP, PROBES, SMALL, TO_THE_END, WATCHED, Probe
from checker.readings import Seen, numbers_in
from checker.reference import ROW_BY_ROW, Loop, RowByRow
from checker.search import Search
from checker.trouble import Trouble
from checker.verdict import Verdict, cell, describe, quoted
from checker.watcher import Watcher

FALLS_SHORT = "not-arrived"
SHUFFLES = "It visits the rows in an order of its own, which is fine."
VARIES = "Two identical calls gave different answers. Is something random, or kept from one call to the next?"
IGNORES_STEPS = "One step and two steps gave the same answer. Is steps used?"
NEAR = (
    "They are very close, though. A wiggle in place of the formula does that, "
    "and so does rounding along the way."
)
NOT_A_NUMBER = "It gave nan or inf, or overflowed, at a rate where a right loop is calm."


def evidence(train: Function, sample: Sample, right: Loop) -> list[str]:
    """Home in on the step at which their numbers leave the right ones."""
    probe = next(sample.misfits(right))
    seen = {probe.steps: (sample.answers[probe], right.train(probe))}
    good, bad = -1, probe.steps
    while bad - good > 1:
        middle = probe.lasting((good + bad) // 2)
        ours = right.train(middle)
        theirs = train.ask_all([middle]).get(middle, ours)
        seen[middle.steps] = theirs, ours
        if sample.close(theirs, ours, middle):
            good = middle.steps
        else:
            bad = middle.steps
    table = [f"{'step':6}{'yours':>14}{'right':>14}"]
    for step in (good, bad) if good > 0 else (bad,):
        for label, name, mine, true in zip((step, ""), "wb", *seen[step]):
            table.append(f"{label:<5}{name}{cell(mine):>14}{cell(true):>14}")
    when = f"at step {bad}" if bad else "before the first step"
    return [
        f"Your numbers first differ {when}:",
        Columns("\n".join(table)),
        f"The right loop here {describe(right.convention)}. Both were given:",
        Columns(probe),
    ]


def correct(loop: Loop) -> Verdict:
    convention = loop.convention
    text = f"Your loop {describe(convention)}."
    if "sum" in convention.name:
        text += (
            " A sum over n rows is n times their mean, so the learning rate "
            "must be n times smaller than for a mean."
        )
    if isinstance(loop, RowByRow):
        text += " It counts each row as one step."
    return Verdict("correct", convention.name, ["Correct.", text])


class Probing:
    def __init__(self, train: Function) -> None:
        self.train, self.source = train, train.run.source
        self.sample = Sample(train.ask_all(PROBES))

    def watched(self, shift_zeros: bool = False) -> Search:
        """One more call, seen from inside, as a whole program is."""
        train = self.train
        if shift_zeros:
            train = Function(self.reloaded(shift_zeros), train.shapes)
        try:
            train.ask(WATCHED, recording=True)
        except Trouble:
            train.run.begin(recording=True)
        return Search(train.run)

    def reloaded(self, shift_zeros: bool = False) -> Watcher:
        return self.train.run.again(self.source, shift_zeros=shift_zeros).run(RERUN)

    def falls_short(self) -> Verdict | None:
        """Right at first is not enough: it must reach the best line."""
        for probe in TO_THE_END:
            theirs, best = (self.train.ask_all([probe]).get(probe), best_line(probe.rows, True))
            if theirs and best and dist(theirs, best) > 0.15 * hypot(*best):
                paragraphs = [
                    "Unknown: the first steps are right, but the loop does not reach the best line. Look "
                    "for a break that comes too soon, or a max, abs or if that holds w or b back.",
                    f"It returned {theirs[0]:.3g}, {theirs[1]:.3g}, "
                    f"where the best line is {best[0]:.3g}, {best[1]:.3g}. It was given:",
                    Columns(f"{probe}\nsteps = {probe.steps}"),
                ]
                return Verdict("unknown", None, paragraphs, heading=FALLS_SHORT)
        return None

    def shuffling_loop(self) -> Loop | None:
        for loop in map(Loop, ROW_BY_ROW):
            if self.sample.fits_in_some_order(loop, ONE_STEP):
                more = Sample(self.train.ask_all(FEW_ORDERS + ANY_ORDER))
                if more.fits_shuffled(loop):
                    return loop
        return None

    def mistake(self, found: list[Loop], sample: Sample) -> Verdict:
        """Of mistakes with the same numbers, what is seen inside picks one."""
        details = evidence(self.train, sample, Loop(found[0].convention))
        search = self.watched()
        outer = next((seen for seen in search.loops if seen.trace.entries == 1), None)
        lapped = any(seen.trace.laps == WATCHED.steps for seen in search.loops)
        arrays = any(seen.trace.has_arrays for seen in search.loops)
        ruled_out = {
            mistakes.ReturnedTooEarly: lapped and self.sets_parameters_in(outer),
            mistakes.ResetInsideLoop: not lapped,
            mistakes.ShapesBroadcast: not arrays and "numpy" not in self.source.text,
            mistakes.NestedLoops: arrays and len(search.loops) < 3,
        }
        found = [loop for loop in found if not ruled_out.get(type(loop))] or found
        if not any(answer[0] for answer in sample.answers.values()):
            shifted = self.watched(shift_zeros=True).best()
            if shifted and shifted.mistake and shifted.mistake.name != "never-updated":
                found = [shifted.mistake]
            else:  # these need a w that moves, to be told from one that does not
                found = [
                    f for f in found if not isinstance(f, mistakes.ActualLeftOut | mistakes.WrongMultiplier)
                ] or found
        first, *twins = found
        paragraphs = [f"Mistake: {first.name}.", first.cause]
        paragraphs += [f"The very same numbers come from {twin.name}. {twin.cause}" for twin in twins[:2]]
        verdict = Verdict("mistake", first.name, paragraphs + details)
        if outer:
            names = (outer.carried or outer.moving or ["w"])[:2][:: -1 if first.side == "b" else 1]
            verdict.line = line_of(self.source, outer.trace.line, first.shows_in, names)
        return verdict

    def sets_parameters_in(self, outer: Seen | None) -> bool:
        """Whether what train returns was already there at its second lap."""
        if not outer:
            return False
        after_one = self.train.ask(WATCHED)
        values = [x for value in outer.first[1].values() for x in numbers_in(value)]
        return any(after_one) and all(number in values for number in after_one)

    def kept_state(self) -> Verdict | None:
        """Is the loop sound when its file is loaded afresh for every call?"""
        self.train.load_afresh = self.reloaded
        fresh = Sample(self.train.ask_all(PROBES))
        self.train.load_afresh = None
        if loop := fresh.right_loop() or next(iter(fresh.mistakes()), None):
            if not loop.name or isinstance(loop, mistakes.NotFromZeros):
                loop = mistakes.StateKept(loop.convention)
            again = Sample(self.train.ask_all([ONE_STEP, SMALL]))
            if any(again.misfits(Loop(loop.convention))):
                return self.mistake([loop], again)
        return None

    def ignored(self) -> list[str]:
        """The arguments whose values make no difference."""
        usual, xs, ys, rate, steps = (self.train.ask(SMALL), SMALL.xs, SMALL.ys, SMALL.rate, SMALL.steps)
        others = [
            Probe([1, 3, 2], ys, rate, steps),
            Probe(xs, [1, 3, 2], rate, steps),
            Probe(xs, ys, rate / 2, steps),
            SMALL.lasting(5),
        ]
        if self.train.steps_first:
            others[2:] = others[:1:-1]
        return [name for name, probe in zip(self.train.parameters, others) if self.train.ask(probe) == usual]

    def right_in_its_own_way(self) -> Verdict | None:
        """It may scale its data, pick rows at random, or bring data of its own."""
        if not (found := self.watched().best()):
            return None
        diagnosis = Diagnosis(self.train.run, found, may_rerun=False)
        verdict, ignored = diagnosis.verdict(), self.ignored()
        if not (found.mistake or self.train.parameters[0] in ignored):
            # The data was ours, so only the method is worth reporting.
            scales = found.reading.rows.inputs[0].values != tuple(WATCHED.xs)
            is_returned = scales or diagnosis.batch or self.train.ask(WATCHED) == diagnosis.outcome.end
            is_known = found.extras or ((found.convention or ignored) and not self.falls_short())
            if not (verdict.verdict == "correct" and is_returned and is_known):
                return None
            method = ", and ".join(diagnosis.method()) or "follows the gradient"
            paragraphs = [f"Correct. Your loop {method}.", "It scales its data first." * scales]
            verdict = Verdict("correct", diagnosis.convention_name(), paragraphs)
        verdict.ignores = ignored
        return verdict.add(f"It ignores the {quoted(ignored)} that it is given." if ignored else "")

    def verdict(self) -> Verdict:
        sample, train = self.sample, self.train
        if loop := sample.right_loop():
            return self.falls_short() or correct(loop)
        if loop := self.shuffling_loop():
            return self.falls_short() or correct(loop).add(SHUFFLES)
        if found := sample.mistakes():
            return self.mistake(found, sample)
        clues = []
        if repr(train.ask(SMALL)) != repr(sample.answers[SMALL]):
            if verdict := self.kept_state():
                return verdict
            clues.append(VARIES)
        first = Sample({p: sample.answers[p] for p in (ONE_STEP, SMALL)})
        starts_right = first.right_loop() or any(
            sample.fits_in_some_order(Loop(c), SMALL) for c in ROW_BY_ROW
        )
        if not starts_right and (verdict := self.right_in_its_own_way()):
            return verdict
        if sample.answers[ONE_STEP] == sample.answers[SMALL]:
            clues.append(IGNORES_STEPS)
        if sample.is_near(nearest := sample.nearest()):
            clues.append(NEAR)
        finite = all(isfinite(sum(line)) for line in sample.answers.values())
        paragraphs = [
            "Unknown: your numbers match no right loop that the checker knows.",
            "They match no single mistake either. There may be two at once, or "
            "your loop may use another method.",
            "" if finite else NOT_A_NUMBER,
        ]
        details = clues + evidence(train, sample, nearest)
        verdict = Verdict("unknown", None, paragraphs + details, heading="unknown" if finite else "nan")
        verdict.ignores = self.ignored() if finite and IGNORES_STEPS in clues else []
        return verdict
