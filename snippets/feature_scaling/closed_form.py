"""Lesson 6's closed form, beside both of our runs."""

import learn
import unscaled
from learn import area, house, mean, n, price, squares

mean_price = sum(price) / n
top = sum([(x - mean) * (y - mean_price) for x, y in zip(area, price)])
w = top / sum(squares)
b = mean_price - w * mean
loss = sum([(w * x + b - y) ** 2 for x, y in zip(area, price)]) / n

rows = [
    ("Unscaled", unscaled.w_raw, unscaled.b_raw, unscaled.losses[-1]),
    ("Standardised", learn.w, learn.b, learn.losses[-1]),
    ("Closed form", w, b, loss),
]
overpriced = unscaled.value - (w * house + b)
