from learn import gradient, learning_rate


# region: answer
def take_step(w: float) -> float:
    """The guess that comes after w."""
    return w - learning_rate * gradient(w)


start = 10
w = start
print(f"first gradient: {gradient(w):.1f}")
for step in range(5):
    w = take_step(w)
    print(f"w = {w:.2f}")
# endregion
