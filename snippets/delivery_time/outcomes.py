"""What really happens, in the words of each question's choices."""

from statistics import linear_regression

import short
from learn import km, minutes, w
from measure import mean_squared_error
from progress import promise, rows, taxi_first, trip
from slips import swings, twins


def compare(value: float, target: float, within: float, words: list) -> str:
    """The word for below, near or above the target."""
    below, near, above = words
    if abs(value - target) <= within:
        return near
    return below if value < target else above


lowest_loss = mean_squared_error(*linear_regression(km, minutes))

amounts = ["Too few minutes", "About right", "Too many minutes"]
short_trip = compare(taxi_first, minutes[0], 1, amounts)

places = ["Still below that", "Already there", "Above that"]
early_w = compare(rows[2][1], w, 0.1, places)

same_promise = round(short.w * trip + short.b, 1) == round(promise, 1)
larger = compare(twins.w, twins.b, 0, ["b", "They are equal", "w"])

gaps = [abs(pair[0] - w) for pair in swings.history]
endings = ["It settles", "It swings for ever", "It grows without end"]
never_reset = compare(max(gaps[-200:]) / max(gaps[:200]), 1, 0.5, endings)
