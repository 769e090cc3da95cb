def train(xs: list, ys: list, learning_rate: float, steps: int) -> tuple:
    """Start from zeros, descend, and return (w, b)."""
    w, b = 0.0, 0.0
    # Your loop goes here.
    return w, b
