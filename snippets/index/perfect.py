"""Whether one price for a kilometre matches every receipt."""

from math import isclose

from receipts import km, price

rates = [paid / distance for distance, paid in zip(km, price)]
has_no_loss = isclose(min(rates), max(rates))
