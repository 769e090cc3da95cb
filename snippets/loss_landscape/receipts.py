"""Borrow the two lists, km and price, from lesson 2.

The receipts are typed only once, in taxi_fare/learn.py.
To use rides of your own, replace all the code below with
two lists, named km and price.
"""

from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path

# Lesson 2's program is in the folder next to this one.
lesson_2 = Path(__file__).parent / "../taxi_fare/learn.py"

# Run it with its printing switched off. What comes back
# holds each of its variables, under the variable's name.
with redirect_stdout(None):
    taxi = run_path(str(lesson_2))

km = taxi["km"]
price = taxi["price"]
