from learn import bend, bend_slope

# region: answer
w, b, v, base = 3, 1, 4, 5
x, paid = 1.5, 18

line = w * x + b
error = base + v * bend(line) - paid
slope = 2 * error * v * bend_slope(line) * x
print(f"line {line}, error {error}, slope {slope}")
# endregion

slope_for_b = slope / x
without_v = slope / v
