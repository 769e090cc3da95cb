from learn import alpha, gradients, iterations

# region: answer
their_alpha = alpha / 2
w, b = 0.0, 0.0
for iteration in range(iterations):
    dj_dw, dj_db = gradients(w, b)
    w = w - their_alpha * (2 * dj_dw)
    b = b - their_alpha * (2 * dj_db)
print(f"w = {w:.6f}, b = {b:.6f}")
# endregion
