"""Try the functions of learn.py on their own."""

from learn import b, load, mean_squared_error, path, w

# region: peek
print("\n".join(path.read_text().splitlines()[:4]))
# endregion

# region: score
towns = [(5, 2), (10, 8)]
print(mean_squared_error(towns, 1, 0))
# endregion

score = mean_squared_error(towns, 1, 0)
rows = load(path)
n = len(rows)
town = 15
profit = w * town + b
euros = 100 * profit
