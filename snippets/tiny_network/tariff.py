"""The rules behind the receipts, and the best straight line."""

from statistics import linear_regression

from learn import fare, km, price, ride

minimum, included, per_km, maximum = 6, 5, 3, 18


def true_fare(distance: float) -> float:
    metered = minimum + per_km * (distance - included)
    return min(max(metered, minimum), maximum)


line_w, line_b = linear_regression(km, price)
errors = [line_w * far + line_b - paid for far, paid in zip(km, price)]
line_loss = sum(error * error for error in errors) / len(km)
line_fare = line_w * ride + line_b
real_fare = true_fare(ride)
capped_from = included + (maximum - minimum) / per_km
receipts = len(km)
fare_is_close = abs(fare - real_fare) < 0.1
gave_receipts = all(
    abs(true_fare(far) - paid) < 0.005 for far, paid in zip(km, price)
)
