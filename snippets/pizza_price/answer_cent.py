from closed_form import best_b
from learn import history

# region: answer
for arrival, pair in enumerate(history):
    w, b = pair
    if abs(b - best_b) < 0.01:
        break
print(f"iteration {arrival}: b = {b:.4f}")
# endregion
