"""Follow one receipt forward, then backward."""

from autograd import Number, backward, tape

# region: links
a = Number(3)
b = Number(7)
product = a * b
for source, slope in product.links:
    print(f"from {source.value}, slope {slope}")
# endregion

slope_for_a = product.links[0][1]
factors = [a.value, b.value, product.value]

# region: ride
w, ride, paid = Number(4), Number(2), Number(3)
fare = w * ride
error = fare - paid
loss = error * error
backward(loss)
print(w.gradient)
# endregion

gradient, error_gradient = w.gradient, error.gradient
guess, ride_km, ride_price = w.value, ride.value, paid.value


def gradient_without_adding() -> float:
    """What w would get, if backward said = in place of +=."""
    weight = Number(w.value)
    miss = weight * Number(ride.value) - Number(paid.value)
    (miss * miss).gradient = 1.0
    while tape:
        number = tape.pop()
        for source, slope in number.links:
            source.gradient = slope * number.gradient
    return weight.gradient


overwritten = gradient_without_adding()
slope_for_subtracted = (a - b).links[1][1]
