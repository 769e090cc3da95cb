"""A summation, written as a loop."""

# region: loop
xs = [1, 3, 4]

total = 0
for x in xs:
    total += x * x
print(total)
# endregion

n = len(xs)
square_of_sum = sum(xs) ** 2
written_out = " + ".join(f"{x}²" for x in xs)
