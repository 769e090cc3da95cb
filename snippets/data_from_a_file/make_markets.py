"""Print the made-up markets.csv."""

import random

random.seed(24)
print("people,profit")
for town in range(97):
    # expovariate is mostly small, and now and then large.
    people = min(5 + random.expovariate(0.3), 22)
    noise = random.gauss(0, 3)
    profit = 1.2 * people - 3.9 + noise
    print(f"{people:.2f},{profit:.2f}")
