from autograd import Number, backward

# On the page, a fresh tape means that this need not wait for the training.
tape = []

# region: answer
x = Number(5)
y = x * x + Number(3) * x
backward(y)
print(x.gradient)
# endregion

start, gradient, value = x.value, x.gradient, y.value
square_only = 2 * x.value
one_link_missed = gradient - x.value
