"""Results that the lesson's words rest on, and that it does not show."""

from math import inf
from statistics import mean

from adam import guess
from answer_shrink import final_loss, rate_at
from learn import mean_squared_error, towns, train
from race import LAST, best_b, curves, paths, racers, results


def ending(size: int, rate: float, momentum: float) -> float:
    path = train(towns, size, rate, momentum)
    try:
        return mean(mean_squared_error(w, b) for w, b in path[-LAST:])
    except OverflowError:
        return inf


rates_are_best = not any(
    ending(size, other, momentum) < ending(size, rate, momentum)
    for size, rate, momentum in racers.values()
    for other in [rate / 3, rate * 3]
)
# How much of the way to the best b each method goes.
way = {name: path[-1][1] / best_b for name, path in paths.items()}
# The most that the loss rises in one epoch, early and late in the race.
swing, jitter = {}, {}
for name, curve in curves.items():
    rises = [new - old for old, new in zip(curve, curve[1:])]
    swing[name], jitter[name] = max(rises[:LAST]), max(rises[-LAST:])
by_pace = sorted(results, key=lambda result: result[1])
gaps_by_pace = [abs(result[2] - best_b) for result in by_pace]

schedule_loss = final_loss(rate_at)
adam_loss = mean_squared_error(*guess)
one_more = len(towns) + 1
