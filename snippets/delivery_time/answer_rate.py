from learn import km, minutes, n


# region: answer
def watch(learning_rate: float) -> None:
    """Train from zeros, printing w every 100 epochs."""
    w, b = 0.0, 0.0
    for epoch in range(1, 1001):
        gradient_w, gradient_b = 0.0, 0.0
        for distance, actual in zip(km, minutes):
            error = w * distance + b - actual
            gradient_w += error * distance / n
            gradient_b += error / n
        w = w - learning_rate * gradient_w
        b = b - learning_rate * gradient_b
        if epoch % 100 == 0:
            print(f"epoch {epoch:4}: w = {w:.2e}")


large_rate = 0.06
watch(large_rate)
# endregion

# The limit is 2 divided by the curvature, where that is greatest.
mean_km = sum(km) / n
mean_square = sum(distance * distance for distance in km) / n
spread = ((mean_square - 1) ** 2 + 4 * mean_km**2) ** 0.5
curvature = (mean_square + 1 + spread) / 2
limit = 2 / curvature
limit_for_w = 2 / mean_square
