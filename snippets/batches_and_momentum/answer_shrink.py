import random
from collections.abc import Callable

from learn import batches, gradients, mean_squared_error, towns


def final_loss(rate_at: Callable) -> float:
    """Take per-example steps for 100 epochs, numbered from 0."""
    random.seed(1)
    w, b = 0.0, 0.0
    for epoch in range(100):
        for batch in batches(towns, 1):
            gradient_w, gradient_b = gradients(batch, w, b)
            w -= rate_at(epoch) * gradient_w
            b -= rate_at(epoch) * gradient_b
    return mean_squared_error(w, b)


# region: answer
def rate_at(epoch: int) -> float:
    return 0.003 * (1 - epoch / 100)


print(f"loss {final_loss(rate_at):.2f}")
# endregion
