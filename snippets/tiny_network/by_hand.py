"""Follow one ride through one neuron, and find its slopes."""

from learn import bend, bend_slope, price, xs

# region: forward
w, b, v, base = 3, 1, 4, 5
x, paid = 0.5, 18  # the 10 km ride

line = w * x + b
bent = bend(line)
error = base + v * bent - paid
square = error * error
print(square)
# endregion

# region: chain
back = 2 * error * v * bend_slope(line)
print("slope for w:", back * x)
print("slope for b:", back)
print("slope for v:", 2 * error * bent)
print("slope for base:", 2 * error)
# endregion


def chain_from(w: float) -> list[float]:
    line = w * x + b
    error = base + v * bend(line) - paid
    return [w, line, bend(line), error, error * error]


change = 0.001
names = ["w", "line", "bent", "error", "square"]
before, after = chain_from(w), chain_from(w + change)
rises = [new - old for old, new in zip(before, after)]
links = [rises[i + 1] / rises[i] for i in range(4)]
slopes = ["", *[round(link, 1) for link in links]]
rows = list(zip(names, before, rises, slopes))
measured = rises[-1] / change
twice_error = 2 * error
product = back * x
link_sum = x + 1 + v + twice_error

# The 4 km ride, for which this neuron is off.
off_before, off_after = (
    (base + v * bend(weight * xs[1] + b) - price[1]) ** 2
    for weight in (w, w + change)
)
off_moves = off_after != off_before
off_line = w * xs[1] + b
off_error = base + v * bend(off_line) - price[1]
