"""What really happens, for the page's words to rest on."""

from contextlib import redirect_stdout
from io import StringIO

from learn import b, descend, has_arrived, load, path, w

rows = load(path)
arrived = has_arrived(rows, w, b)

recipe = path.with_name("make_markets.py").read_text(encoding="utf-8")
with redirect_stdout(StringIO()) as made:
    exec(recipe, {})
recipe_makes_the_file = made.getvalue().split() == path.read_text().split()

# The boldest try that exercise 2 says is not enough.
nearer_loss = descend(rows, 0.005, 1000)[2][-1]
