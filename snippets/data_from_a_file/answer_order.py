from learn import take_step

# region: answer
towns = [(5, 2), (10, 8)]
new_w, right_b = take_step(towns, 1, 0, 0.01)

late_gradient = 0.0
for x, y in towns:
    error = new_w * x + 0 - y
    late_gradient += 2 * error / len(towns)
wrong_b = 0 - 0.01 * late_gradient
print(f"b = {wrong_b:.4f}, and should be {right_b:.4f}")
# endregion
