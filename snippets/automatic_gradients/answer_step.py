from autograd import Number, backward

# On the page, a fresh tape means that this need not wait for the training.
tape = []


def after_steps(count: int) -> list[float]:
    """Where w and b stand, after that many steps from 1 and 0."""
    w, b = Number(1), Number(0)
    for step in range(count):
        take_step(w, b)
    return [w.value, b.value]


# region: answer
def take_step(w: Number, b: Number) -> None:
    w.gradient = 0.0
    b.gradient = 0.0
    error = w * Number(2) + b - Number(7)
    backward(error * error)
    w.value -= 0.05 * w.gradient
    b.value -= 0.05 * b.gradient


w, b = Number(1), Number(0)
for step in range(3):
    take_step(w, b)
    print(f"w = {w.value:.2f}, b = {b.value:.2f}")
# endregion

first_step = after_steps(1)
