"""Train with no bend, and from starts that go wrong."""

from unittest.mock import patch

import learn
from learn import learning_rate, mean_squared_error, start, steps, train
from pieces import neurons_of


def show(start: list[float]) -> list[float]:
    """Train from this start, and print where it ends."""
    network = train(start, learning_rate, steps)[-1]
    print(f"loss {mean_squared_error(network):.2f}, base {network[0]:.2f}")
    for number, (w, b, v) in enumerate(neurons_of(network), 1):
        print(f"neuron {number}: w {w:.2f}, b {b:.2f}, v {v:.2f}")
    return network


# region: straight
with patch.multiple(learn, bend=lambda line: line, bend_slope=lambda _: 1):
    straight = show(start)
# endregion

# region: twins
twins = show([13, 1, 0.2, 1, 1, 0.2, 1])
# endregion

# region: zeros
zeros = show([0, 0, 0, 0, 0, 0, 0])
# endregion

# region: dead
dead = show([13, 1, 0.2, 1, 1, -2, -1])
# endregion

low_start = [0, *start[1:]]
low = train(low_start, learning_rate, steps)[-1]
low_loss = mean_squared_error(low)
