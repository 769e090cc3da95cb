from learn import take_step

# region: answer
towns = [(5, 2), (10, 8)]
new_w, right_b = take_step(towns, 1, 0, 0.01)

late_errors = [new_w * x + 0 - y for x, y in towns]
late_gradient = sum(2 * e for e in late_errors) / len(towns)
wrong_b = 0 - 0.01 * late_gradient
print(f"b = {wrong_b:.4f}, and should be {right_b:.4f}")
# endregion
