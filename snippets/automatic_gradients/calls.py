"""Count the backward passes that give every parameter its gradient."""

from autograd import Number, backward
from learn import network_loss, random_start


def is_right(network: list[Number], p: Number) -> bool:
    """Whether p holds its numerical gradient."""
    change = 0.000001
    moved = [q + Number(change) if q is p else q for q in network]
    rise = network_loss(moved) - network_loss(network)
    return abs(rise.value / change - p.gradient) < 0.001


network = random_start(neurons=16, seed=0)
backward(network_loss(network))
needed = 1 + sum(not is_right(network, p) for p in network)
