"""Try the functions of learn.py on their own."""

from learn import b, kind, load, path, w

# region: peek
for line in path.read_text().splitlines()[:4]:
    print(line)
# endregion

# region: kind
for cell in ["6.5", "profit", "6..5", "nan"]:
    print(cell, "->", kind(cell))
# endregion

# region: load
rows = load(path)
print(len(rows), "rows, starting with", rows[0])
# endregion

n = len(rows)
town = 15
profit = w * town + b
euros = 100 * profit
