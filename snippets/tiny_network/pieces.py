"""Read each neuron's piece in kilometres and euros."""

from learn import bend, mean, network, predict, spread


def neurons_of(network: list[float]) -> list[list[float]]:
    return [network[i : i + 3] for i in range(1, len(network), 3)]


def corner(neuron: list[float]) -> float:
    """The distance at which the neuron's line crosses zero."""
    w, b, _ = neuron
    return mean - spread * b / w


def piece(neuron: list[float], distance: float) -> float:
    w, b, v = neuron
    return v * bend(w * (distance - mean) / spread + b)


def fare_for(network: list[float], distance: float) -> float:
    return predict(network, (distance - mean) / spread)


corners = [corner(neuron) for neuron in neurons_of(network)]
per_km = [abs(v * w) / spread for w, _, v in neurons_of(network)]
