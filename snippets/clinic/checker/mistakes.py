"""Every mistake that has a name, as a change to the right loop.

The same class is matched against a watched program and against a bare train.
To add one, write a class with a name, a cause in two sentences and the part
that goes wrong, and give the clinic's page a heading with that name. A
subclass of a mistake is another spelling of it. When two mistakes give the
same numbers, the earlier one is the finding and the later is mentioned.
"""

from collections.abc import Callable
from operator import add

from checker.reference import Loop
from checker.rows import Line, Rows, dot

Names = tuple[str, ...]
EITHER: Names = ("wb", "w", "b")


def times(factor: float, line: Line) -> Line:
    return [factor * number for number in line]


def plus(one: Line, other: Line) -> Line:
    return list(map(add, one, other))


class SignFlipped(Loop):
    name = "sign-flipped"
    cause = (
        "A sign is the wrong way round, so w, b or both step uphill. Take "
        "the error as prediction minus actual, and subtract each gradient."
    )
    sides, shows_in, fits_batches = EITHER, "update", True

    def moved(self, gradients: Line) -> Line:
        return super().moved(self.spoil(gradients, times(-1, gradients)))


class TallyNotReset(Loop):
    name = "tally-not-reset"
    cause = (
        "A gradient's sum, or a list of errors, still holds what earlier "
        "steps put in it. Empty it at the start of every step."
    )
    ways: Names = ("kept", "divided", "scaled", "growing", "reset each pass")
    sides: Names = EITHER
    fits_batches = True

    def prepare(self) -> None:
        self.old, self.count = times(0, self.line), 0

    def one_pass(self) -> None:
        if self.way == "reset each pass":
            self.prepare()
        super().one_pass()

    def gradients(self, rows: Rows) -> Line:
        new = self.tallies(rows)
        kept = self.old = plus(self.old, new)
        self.count += 1
        if self.way == "divided":  # tally /= n
            self.old = [tally / self.n for tally in kept]
        elif self.way == "scaled":  # tally *= 2 / n
            self.old = self.scaled(kept)
        elif "growing" in self.way:  # the mean of a list, never emptied
            kept = [tally / self.count for tally in kept]
        return self.scaled(self.spoil(new, kept))


class ErrorsNeverEmptied(TallyNotReset):
    """zip pairs x with the oldest errors, while sum takes them all."""

    ways = ("kept", "growing", "both growing")
    sides, fits_batches = ("b",), False

    def gradients(self, rows: Rows) -> Line:
        b = super().gradients(rows)[-1]
        oldest = self.scaled(rows.tallies(list(self.task.start)))[:-1]
        return [*times(1 / self.count if "both" in self.way else 1, oldest), b]


class LastRowOnly(Loop):
    name = "last-row-only"
    cause = (
        "Only the last row reaches a gradient. Add to each sum with +=, "
        "indented inside the loop over the rows, and set it to zero before "
        "that loop."
    )
    sides = EITHER

    def tallies(self, rows: Rows) -> Line:
        last = rows.pick((rows.n - 1,))
        return self.spoil(super().tallies(rows), super().tallies(last))


class RowSkipped(Loop):
    name = "row-skipped"
    cause = (
        "The first or the last row is never visited. Positions start at 0, "
        "and range(n) already stops at the last one, n - 1."
    )
    ways = ("first", "last", "first, n - 1", "last, n - 1")
    shows_in = "rows"

    def fewer(self, rows: Rows) -> Rows:
        first = "first" in self.way
        return rows.pick(range(first, rows.n - 1 + first))

    def prepare(self) -> None:
        self.rows = self.fewer(self.rows)
        if "n - 1" in self.way and self.convention.divides:
            self.n = max(self.n - 1, 1)


class RowSkippedInOneTally(RowSkipped):
    sides = ("w", "b")

    def prepare(self) -> None:
        if self.convention.per_example or "n - 1" in self.way:
            raise NotImplementedError

    def tallies(self, rows: Rows) -> Line:
        fewer = super().tallies(self.fewer(rows))
        return self.spoil(super().tallies(rows), fewer)


class InputLeftOut(Loop):
    name = "input-left-out"
    cause = (
        "The gradient of w is missing its x, so w moves exactly as b does. "
        "Multiply each row's error by that row's x."
    )
    fits_batches = True

    def scaled(self, tallies: Line) -> Line:
        return super().scaled(tallies[-1:] * len(tallies))


class AveragedTooEarly(Loop):
    name = "averaged-too-early"
    cause = (
        "The errors are added up before they are multiplied by x. Multiply "
        "each error by its own x first, and add up afterwards."
    )
    ways = ("mean of x", "sum of x")

    def scaled(self, tallies: Line) -> Line:
        n, b = self.rows.n if self.way == "mean of x" else 1, tallies[-1]
        weights = [b * (total / n) for total in self.rows.totals[:-1]]
        return super().scaled([*weights, b])


class GradientsSwapped(Loop):
    name = "gradients-swapped"
    cause = "Each parameter is moved by the other's gradient. The one with x in it belongs to w."
    shows_in, fits_batches = "update", True

    def moved(self, gradients: Line) -> Line:
        return super().moved(gradients[::-1])


class BiasNotLearned(Loop):
    name = "bias-not-learned"
    cause = (
        "Only w learns inside the loop, and b stays where it began. Give b "
        "its own gradient, and update it at every step."
    )
    ways = ("never", "after the loop")
    shows_in, fits_batches = "update", True

    def prepare(self) -> None:
        self.last = times(0, self.line)

    def moved(self, gradients: Line) -> Line:
        self.last = gradients
        return super().moved([*gradients[:-1], 0.0])

    def result(self) -> Line:
        b = self.line if self.way == "never" else super().moved(self.last)
        return [*self.line[:-1], b[-1]]


class BUsesNewW(Loop):
    name = "b-uses-new-w"
    cause = (
        "One parameter moves before the other's gradient is worked out. "
        "Compute both gradients first, and only then change w and b."
    )
    ways = ("first to last", "last to first", "b, then each", "w, then b")
    shows_in, fits_batches = "update", True

    def step(self, rows: Rows) -> None:
        *weights, b = places = range(len(self.line))
        turns = {
            "first to last": [[place] for place in places],
            "last to first": [[b], weights],
            "b, then each": [[b], *([place] for place in weights)],
            "w, then b": [weights, [b]],
        }
        for turn in turns[self.way]:
            new = self.moved(self.gradients(rows))
            if not self.task.intercept:
                new[-1] = 0.0
            self.line = [(new if p in turn else self.line)[p] for p in places]


class StalePredictions(Loop):
    name = "stale-predictions"
    cause = (
        "Every step uses the errors of the very first guess. Predict again "
        "inside the loop, with the newest w and b."
    )

    def tallies(self, rows: Rows) -> Line:
        return rows.tallies(list(self.task.start))


class ReturnedTooEarly(Loop):
    name = "returned-too-early"
    cause = (
        "The work ends after one step or one row. Look for a return that is "
        "indented too far, or an update that is not indented far enough."
    )
    ways = ("one step", "one row", "one step, one row", "before the update")
    shows_in = "exit"

    def prepare(self) -> None:
        if "one step" in self.way:
            self.steps = min(self.steps, 1)
        if "one row" in self.way:
            self.rows = self.rows.pick((0,))
        # With no steps to take, such a loop never reaches its return.
        if self.way == "before the update" and self.zero_steps is None:
            self.steps = 0


class ResetInsideLoop(Loop):
    name = "reset-inside-loop"
    cause = (
        "Every step begins by setting w or b back to its start, so nothing "
        "learned is kept. Give them their first values above the loop."
    )
    sides, shows_in = EITHER, "first store"

    def one_pass(self) -> None:
        self.line = self.spoil(self.line, list(self.task.start))
        super().one_pass()


# How a tally becomes a gradient, given the factor and n.
DIVISIONS: dict[str, Callable[[float, int, int], float]] = {
    "2 * t // n": lambda tally, two, n: two * tally // n,
    "2 * (t // n)": lambda tally, two, n: two * (tally // n),
    "-(-2 * t // n)": lambda tally, two, n: -(-two * tally // n),
    "-2 * (-t // n)": lambda tally, two, n: -two * (-tally // n),
    "2 // n * t": lambda tally, two, n: two // n * tally,
    "-2 // n * -t": lambda tally, two, n: -two // n * -tally,
    "1 // n * 2 * t": lambda tally, two, n: 1 // n * two * tally,
    "int(2 * t / n)": lambda tally, two, n: int(two * tally / n),
    "int(2 * t) / n": lambda tally, two, n: int(two * tally) / n,
    "2 * int(t / n)": lambda tally, two, n: two * int(tally / n),
}


class WholeNumberDivision(Loop):
    name = "whole-number-division"
    cause = (
        "Something throws away the part after the decimal point. Look for // "
        "in place of /, for int(), or for an array made of whole numbers."
    )
    ways = tuple(DIVISIONS)
    sides = EITHER

    def scaled(self, tallies: Line) -> Line:
        divide, two, n = DIVISIONS[self.way], self.factor, self.n
        if self.way == "-2 // n * -t" and two == 1:
            raise NotImplementedError  # -1 // n is -1: nothing is divided
        wrong = [divide(tally, two, n) for tally in tallies]
        return self.spoil(super().scaled(tallies), wrong)


class WholeNumberTerms(WholeNumberDivision):
    ways, visits_each_row = tuple(DIVISIONS)[:4], True

    def gradients(self, rows: Rows) -> Line:
        terms = [self.scaled(self.tallies(row)) for row in rows.singles]
        return [sum(column) for column in zip(*terms)]


class WholeNumbers(Loop):
    """What the spellings below share. It has no ways, so is never tried."""

    name, cause = WholeNumberDivision.name, WholeNumberDivision.cause
    ways: Names = ()


class WholeNumberTallies(WholeNumbers):
    ways, visits_each_row = ("error", "2 * error", "2 * error / n"), True

    def gradients(self, rows: Rows) -> Line:
        inside = self.factor if "2" in self.way else 1
        n = self.n if "/" in self.way else 1
        tallies = times(0, self.line)
        for row, error in zip(rows.table, rows.errors(self.line)):
            pairs = zip(tallies, row)
            tallies = [int(t + inside * error * x / n) for t, x in pairs]
        return self.scaled([tally * n / inside for tally in tallies])


# How a parameter is moved by rate * gradient.
NUDGES: dict[str, Callable[[float, float], float]] = {
    "int(w - nudge)": lambda w, nudge: int(w - nudge),
    "round(w - nudge)": lambda w, nudge: round(w - nudge),
    "w - int(nudge)": lambda w, nudge: w - int(nudge),
    "w - nudge // 1": lambda w, nudge: w - nudge // 1,
    "w + -nudge // 1": lambda w, nudge: w + -nudge // 1,
}


class WholeNumberParameters(WholeNumbers):
    ways, sides, shows_in = tuple(NUDGES), EITHER, "update"

    def moved(self, gradients: Line) -> Line:
        nudges = times(self.rate, gradients)
        wrong = list(map(NUDGES[self.way], self.line, nudges))
        return self.spoil(super().moved(gradients), wrong)


class WholeNumberResult(WholeNumbers):
    ways = ("int",)

    def result(self) -> Line:
        return list(map(int, self.line))


class ShapesBroadcast(Loop):
    name = "shapes-broadcast"
    cause = (
        "An array of shape (n, 1) meets one of shape (n,), so NumPy pairs "
        "every row with every other. Print the shapes, and make them all (n,)."
    )
    ways: Names = ("x goes with predictions", "x goes with ys", "x stands alone")
    # The n * n table is added up, not averaged, on these sides.
    sides = ("", *EITHER)
    shows_in = "error"

    def tallies(self, rows: Rows) -> Line:
        n, mean_y = rows.n, rows.target.mean
        of_ys = [column.times(rows.target) for column in rows.columns]
        of_predictions = plus(super().tallies(rows), of_ys)
        mean_prediction = of_predictions[-1] / n
        if self.way == "x goes with predictions":
            tallies = plus(of_predictions, times(-mean_y, rows.totals))
        elif self.way == "x goes with ys":
            tallies = times(mean_prediction, rows.totals)
            tallies = plus(tallies, times(-1, of_ys))
        else:
            tallies = times(mean_prediction - mean_y, rows.totals)
        return self.spoil(tallies, times(n, tallies))


class NestedLoops(ShapesBroadcast):
    name = "nested-loops"
    cause = (
        "One loop over x lies inside one over y, or the other way round, so "
        "every x meets every y. Pair them: for x, y in zip(xs, ys)."
    )
    ways = ("x goes with predictions",)
    shows_in = "rows"


class UpdateInsideRowLoop(Loop):
    name = "update-inside-row-loop"
    cause = (
        "The update happens after every row, while the sums are half "
        "filled. Move it out of the loop over the rows."
    )
    sides, shows_in, visits_each_row = EITHER, "update", True

    def step(self, rows: Rows) -> None:
        so_far = times(0, self.line)
        for row in rows.singles:
            so_far = plus(so_far, self.gradients(row))
            self.line = self.spoil(self.line, self.moved(so_far))
            if not self.task.intercept:
                self.line[-1] = 0.0
        self.line = self.spoil(self.moved(so_far), self.line)


class FactorOnOneSide(Loop):
    name = "factor-on-one-side"
    cause = (
        "Only one gradient has the factor 2, so w and b learn at different "
        "rates. Put it in both, or in neither."
    )
    sides, fits_batches = ("w", "b"), True

    def scaled(self, tallies: Line) -> Line:
        without = [tally / self.n for tally in tallies]
        return self.spoil(super().scaled(tallies), without)


# What the tally is divided by, given n and the number of steps.
DIVISORS: dict[str, Callable[[int, int], float]] = {
    "nothing": lambda n, steps: 1,
    "n twice": lambda n, steps: n * n,
    "2 * n": lambda n, steps: 2 * n,
    "n - 1": lambda n, steps: n - 1,
    "n + 1": lambda n, steps: n + 1,
    "steps": lambda n, steps: steps,
    "2, then times n": lambda n, steps: 2 / n,
    "1, then times n": lambda n, steps: 1 / n,
}


class DividedWrongly(Loop):
    name = "divided-wrongly"
    cause = (
        "A sum is divided too often, not at all, or by the wrong number, as "
        "in / 2 * n, which multiplies by n. Divide each by the number of "
        "rows, exactly once."
    )
    ways = tuple(DIVISORS)
    sides = EITHER

    def scaled(self, tallies: Line) -> Line:
        if not self.convention.divides:
            raise NotImplementedError
        wrong = times(self.n / DIVISORS[self.way](self.n, self.steps), tallies)
        return super().scaled(self.spoil(tallies, wrong))


class DividedAtEveryRow(Loop):
    name, cause = DividedWrongly.name, DividedWrongly.cause
    visits_each_row = True

    def tallies(self, rows: Rows) -> Line:
        tallies = times(0, self.line)
        for row, error in zip(rows.table, rows.errors(self.line)):
            tallies = [t / self.n + error * x for t, x in zip(tallies, row)]
        return tallies


class StepsOffByOne(Loop):
    name = "steps-off-by-one"
    cause = (
        "The loop takes one step too many, or one too few. Counting with "
        "range(steps) gives exactly the number asked for."
    )
    ways, shows_in = ("-1", "+1"), "loop"

    def prepare(self) -> None:
        self.steps += int(self.way)


class RateIgnored(Loop):
    name = "rate-ignored"
    cause = (
        "A step does not depend on the learning rate that was given. "
        "Multiply both gradients by the learning rate."
    )
    sides, shows_in = EITHER, "update"

    def moved(self, gradients: Line) -> Line:
        whole = plus(self.line, times(-1, gradients))
        return self.spoil(super().moved(gradients), whole)


class RateFixed(Loop):
    name, cause, shows_in = RateIgnored.name, RateIgnored.cause, "update"
    ways = ("0.1", "0.05", "0.02", "0.01", "0.005", "0.001", "0.0001")

    def prepare(self) -> None:
        self.rate = float(self.way)


class ReturnedSwapped(Loop):
    name = "returned-swapped"
    cause = "The training is right, but b comes back first. Return w, then b."
    shows_in = "exit"

    def result(self) -> Line:
        return self.line[::-1]


class ReturnedGradients(Loop):
    name = "returned-gradients"
    cause = "The training is right, but the last gradients come back, and not the parameters. Return w and b."
    ways, shows_in = ("gradients", "sums", "sums, with the 2"), "exit"

    def prepare(self) -> None:
        self.last = self.line

    def scaled(self, tallies: Line) -> Line:
        gradients = super().scaled(tallies)
        sums = times(self.factor if "2" in self.way else 1, tallies)
        self.last = sums if "sums" in self.way else gradients
        return gradients

    def result(self) -> Line:
        return self.last


class NotFromZeros(Loop):
    name = "not-from-zeros"
    cause = (
        "The steps are right, but they do not start from zeros, so the "
        "numbers differ from the lessons'. Begin with w, b = 0.0, 0.0."
    )
    shows_in = "loop"

    def prepare(self) -> None:
        self.line = self.zero_steps or self.line


class ChangedError(Loop):
    """What the mistakes in one row's error share. It is never tried."""

    ways: Names = ()
    shows_in, fits_batches = "error", True

    def errors(self, rows: Rows) -> list[float]:
        raise NotImplementedError

    def tallies(self, rows: Rows) -> Line:
        key = self.name, self.way, *self.line
        if key not in rows.known:
            rows.known[key] = rows.weighted(self.errors(rows))
        return self.spoil(super().tallies(rows), rows.known[key])


class ErrorSignLost(ChangedError):
    name = "error-sign-lost"
    cause = (
        "The gradient uses the error's square or its size, which cannot tell "
        "too high from too low. Square it in the loss only."
    )
    ways, sides = ("abs", "square", "-abs", "-square"), EITHER

    def errors(self, rows: Rows) -> list[float]:
        sign, errors = -1 if "-" in self.way else 1, rows.errors(self.line)
        return [sign * (abs(e) if "abs" in self.way else e * e) for e in errors]


class ActualLeftOut(ChangedError):
    name = "actual-left-out"
    cause = (
        "The error is only the prediction, so the loop never sees the true "
        "values. Subtract each row's actual value from its prediction."
    )
    ways = ("",)

    def errors(self, rows: Rows) -> list[float]:
        return rows.predictions(self.line)


class WrongMultiplier(Loop):
    name = "wrong-multiplier"
    cause = (
        "In the gradient of w, the error is multiplied by something other "
        "than x, such as y or w. Multiply each row's error by that row's x."
    )
    ways, fits_batches = ("y", "w", "w, and b for b", "prediction"), True

    def tallies(self, rows: Rows) -> Line:
        *weights, b = super().tallies(rows)
        if self.way[0] == "w":
            wrong = times(b, self.line)
            return wrong if "b" in self.way else [*wrong[:-1], b]
        key = self.name, self.way, *self.line
        if key not in rows.known:
            other = rows.ys if self.way == "y" else rows.predictions(self.line)
            rows.known[key] = [dot(rows.errors(self.line), other)]
        return [*rows.known[key] * len(weights), b]


class SteppedByLoss(Loop):
    name = "stepped-by-loss"
    cause = (
        "A step takes away the loss, which says how wrong the line is but "
        "not which way to go. Step by each parameter's gradient."
    )
    sides, shows_in = EITHER, "update"

    def gradients(self, rows: Rows) -> Line:
        key = self.name, *self.line
        if key not in rows.known:
            rows.known[key] = [rows.loss(self.line) * rows.n / 2]
        losses = self.scaled(rows.known[key] * len(self.line))
        return self.spoil(super().gradients(rows), losses)


class InputInBoth(Loop):
    name = "input-in-both"
    cause = "The gradient with x in it moves b as well as w. The gradient of b uses the error alone."
    sides, fits_batches = ("b",), True

    def scaled(self, tallies: Line) -> Line:
        return super().scaled([*tallies[:-1], tallies[0]])


class BiasMisplaced(Loop):
    name = "bias-misplaced"
    cause = (
        "In the error, b is missing or has the wrong sign. Keep the whole "
        "prediction together, in brackets: (w * x + b)."
    )
    ways, shows_in, fits_batches = ("missing", "subtracted"), "error", True

    def tallies(self, rows: Rows) -> Line:
        b = 0 if self.way == "missing" else -self.line[-1]
        return rows.tallies([*self.line[:-1], b])


class UpdateOverwrites(Loop):
    name = "update-overwrites"
    cause = (
        "A parameter is replaced by its step, so each step forgets the last. "
        "Write w = w - learning_rate * gradient, and the same for b."
    )
    ways: Names = ("-1", "+1")
    sides, shows_in, fits_batches = EITHER, "update", True

    def moved(self, gradients: Line) -> Line:
        wrong = times(int(self.way) * self.rate, gradients)
        return self.spoil(super().moved(gradients), wrong)


class UpdateDoubles(UpdateOverwrites):
    """w += w - learning_rate * gradient."""

    ways = ("",)

    def moved(self, gradients: Line) -> Line:
        right = Loop.moved(self, gradients)
        return self.spoil(right, plus(right, self.line))


class WrongParameter(Loop):
    name = "wrong-parameter"
    cause = (
        "One parameter's update starts from the other, as when b is set to w minus a step. "
        "Each must start from its own old value."
    )
    ways, sides = ("old", "new"), ("b", "w")
    shows_in, fits_batches = "update", True

    def moved(self, gradients: Line) -> Line:
        right = super().moved(gradients)
        others = (right if self.way == "new" else self.line)[::-1]
        return self.spoil(right, plus(others, times(-self.rate, gradients)))


class XAndYSwapped(Loop):
    name = "x-and-y-swapped"
    cause = (
        "The loop is right, but it predicts x from y. Look at the order in "
        "zip, and of the names that take each pair."
    )
    shows_in = "rows"

    def prepare(self) -> None:
        self.rows = Rows([self.rows.target], self.rows.inputs[0])


class NeverUpdated(Loop):
    name = "never-updated"
    cause = (
        "w never changes, however many steps are taken. Check that a loop "
        "runs, that no // turns its step into zero, and that it stores each "
        "new w."
    )
    sides, shows_in = ("wb", "w"), "loop"

    def moved(self, gradients: Line) -> Line:
        return self.spoil(super().moved(gradients), self.line)


class StateKept(Loop):
    """Found by loading the file afresh for each call, so it has no ways."""

    name = "state-kept"
    cause = (
        "Each call of train carries on from the one before. Set w and b to zero inside the function, "
        "and do not load them from a file."
    )
    ways, shows_in = (), "loop"


MISTAKES = [
    found
    for found in list(globals().values())
    if isinstance(found, type) and issubclass(found, Loop) and found.name
]
# These break what a bare train promises. In a whole program they do no harm.
ONLY_FOR_TRAIN = {
    NotFromZeros,
    RateFixed,
    ReturnedGradients,
    ReturnedSwapped,
    StateKept,
    StepsOffByOne,
    WholeNumberResult,
    XAndYSwapped,
}
