"""The number that each step multiplies the gap by."""

from four_rates import bounce, named
from learn import km, price, steps, train

per_w = [2 * distance * distance for distance in km]
fixed = [2 * paid * distance for distance, paid in zip(km, price)]
curvature = sum(per_w) / len(km)
offset = sum(fixed) / len(km)
best = offset / curvature
vote_rows = [
    (f"{x} km", f"2 · ({x:g}w − {y:g}) · {x:g}", f"{a:g}w − {c:g}")
    for x, y, a, c in zip(km, price, per_w, fixed)
]

guesses = train(km, bounce, 3)
gaps = [w - best for w in guesses]
ratios = [b / a if a else None for a, b in zip(gaps, gaps[1:])]
gap_rows = list(zip(range(len(gaps)), guesses, gaps, [None, *ratios]))


def ending(multiplier: float) -> str:
    """What a loop with this multiplier does."""
    if abs(multiplier + 1) < 1e-9:
        return "swings for ever"
    if multiplier < 0:
        return "blows up" if multiplier < -1 else "bounces"
    return "settles" if abs(best) * multiplier**steps < 0.01 else "crawls"


multipliers = {name: 1 - curvature * rate for name, rate in named.items()}
endings = {name: ending(multipliers[name]) for name in named}
multiplier_rows = [
    (named[name], multipliers[name], endings[name]) for name in named
]

one_step = 1 / curvature
limit = 2 / curvature
mean_square = curvature / 2
landing = train(km, one_step, steps)
swinging = train(km, limit, steps)
special_rows = [
    (step, landing[step], swinging[step]) for step in [0, 1, 2, 3, steps]
]
