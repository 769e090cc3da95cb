from learn import f, history, m, xs, ys


# region: answer
def mean_miss(w: float, b: float) -> float:
    total = 0.0
    for i in range(m):
        total += abs(f(xs[i], w, b) - ys[i])
    return total / m


w, b = history[-1]
miss = mean_miss(w, b)
print(f"${miss:.2f}")
# endregion
