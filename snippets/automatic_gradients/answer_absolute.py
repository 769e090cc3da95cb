from autograd import Number, backward

# On the page, a fresh tape means that this need not wait for the training.
tape = []


def gradient_at(value: float) -> float:
    """The gradient that absolute passes back to a Number."""
    number = Number(value)
    backward(absolute(number))
    return number.gradient


# region: answer
def absolute(number: Number) -> Number:
    if number.value < 0:
        return Number(-number.value, [(number, -1)])
    return Number(number.value, [(number, 1)])


error = Number(-3)
size = absolute(error)
backward(size)
print(size.value, error.gradient)
# endregion
