"""What really happens, in the words of each question's choices."""

from closed_form import best_b, best_w, x_mean
from learn import b, cost, descend, f, history, m, price, size, xs, ys
from other_alphas import close_alphas


def mean_squared_error(line: tuple) -> float:
    return sum((f(x, *line) - y) ** 2 for x, y in zip(xs, ys)) / m


grid = [(i / 50, j / 10) for i in range(100) for j in range(40)]
best_by_cost = min(grid, key=lambda line: cost(*line))
halving_moves_the_line = best_by_cost != min(grid, key=mean_squared_error)

b_arrives_early = abs(history[20][1] - b) < b / 2
same_b = f"{b:.6f}" == f"{best_b:.6f}"
same_price = f"{price:.2f}" == f"{f(size, best_w, best_b):.2f}"

# Exercise 2 tries these lines, which must tell its mistakes apart.
tried = [(1, 2), (2, -9), (0, 12)]
errors_can_cancel = any(
    len({f(x, *line) > y for x, y in zip(xs, ys) if f(x, *line) != y}) == 2
    for line in tried
)
a_total_is_negative = any(f(x_mean, *line) < sum(ys) / m for line in tried)

w_change = 0.1
b_change = w_change * x_mean
only_w = cost(best_w + w_change, best_b)
both = cost(best_w + w_change, best_b - b_change)
lower = "Change both" if both < only_w else "Change only w"

under, over = [cost(*descend(alpha, 100)[-1]) for alpha in close_alphas]
if over > cost(0, 0):
    past_the_edge = "It rises"
elif over > under:
    past_the_edge = "It falls more slowly"
else:
    past_the_edge = "It falls faster"
