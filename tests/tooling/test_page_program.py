"""A block runs after the code above it, and waits only for the statements that it depends on."""

import contextlib
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slopewise.runtime.dependencies import needed
from slopewise.runtime.page import InPage
from slopewise.runtime.programs import run_block
from slopewise.runtime.statements import statements_in

FILES = {
    "learn.py": """\
# region: data
prices = [1, 2]
# endregion
# region: total
def total():
    return sum(prices)
# endregion
rate = 2
# region: train
weights = [0]
both = [weights]
for each in both:
    each[0] += rate * total()
print(weights)
# endregion
""",
    "steps.py": """\
from learn import rate, total, weights
# region: first
print(total() * rate)
# endregion
# region: last
print(weights[0])
# endregion
""",
    "other.py": "# region: other\nweights = [9]\nprint(weights)\n# endregion\n",
    "seeds.py": """\
import random
random.seed(1)
# region: first
print(random.randrange(1000))
# endregion
# region: second
print(random.randrange(1000))
# endregion
""",
}


def block(file, region, options=""):
    return f'```python exec="on"\ncode("{file}", "{region}"{options})\n```\n\n'


DATA, TOTAL, TRAIN = (block("learn.py", region) for region in ("data", "total", "train"))
FIRST, LAST, OTHER = block("steps.py", "first"), block("steps.py", "last"), block("other.py", "other")


@pytest.fixture(scope="module")
def page(run_snippets, convert):
    runner = run_snippets(FILES)
    return lambda text: convert(runner, text)


def printed(job):
    ending = run_block(job, screen := io.StringIO())
    return screen.getvalue() + ending.cause


@pytest.mark.parametrize(
    ("name", "code", "edits", "expected"),
    [
        ("#first", None, {}, "6\n"),
        ("#first", "prices = [5]\nprint(total())", {}, "5\n"),
        ("#first", None, {"#data": "prices = [5]"}, "10\n"),
        ("#last", None, {"#total": "def total():\n    return 50"}, "100\n"),
        ("#last", "print(mine)", {"#first": "mine = 3"}, "3\n"),
        ("#last", "print(prices)", {"#first": "prices.append(3)"}, "[1, 2, 3]\n"),
        ("#last", "from learn import prices\nprint(prices)", {"#data": "prices = [5]"}, "[5]\n"),
        ("#last", None, {"#first": "while True: pass"}, "6\n"),
        ("#last", None, {"#total": "def total(:"}, "SyntaxError"),
        ("#last", "print(prices)", {"#first": "print(oops)\nprices[0] = 9"}, "NameError"),
        ("#first", "print(weights)", {}, "NameError"),
    ],
)
def test_a_block_carries_on_from_the_page_above_it(page, name, code, edits, expected):
    assert printed(page(DATA + TOTAL + FIRST + TRAIN + LAST).job(name, code, edits)) == expected


def test_a_block_waits_for_no_statement_that_it_does_not_depend_on(page):
    job = page(DATA + TOTAL + TRAIN + LAST).job("#last")
    assert [step.statement["code"] for step in InPage(job, "print(prices)").steps] == ["prices = [1, 2]"]


def test_a_run_says_which_edits_it_depended_on_even_a_line_that_has_gone(page):
    converted = page(DATA + TOTAL + FIRST + TRAIN + LAST)
    edits = {"#data": "costs = [1, 2]", "#first": "mine = 3"}
    ending = run_block(converted.job("#last", "print(prices)", edits), io.StringIO())
    assert (ending.cause, ending.changed_above) == ("NameError", ["sums/learn.py#data"])


def test_a_random_number_follows_those_drawn_above(page):
    converted = page(block("seeds.py", "first") + block("seeds.py", "second"))
    assert printed(converted.job("#second")) == converted.page.snippets.printed("seeds.py", "second")


def test_an_unedited_whole_program_does_not_undo_an_edit_above_it(page):
    converted = page(DATA + '```python exec="on"\ncode("learn.py", live=True)\n```\n\n' + LAST)
    assert printed(converted.job("#last", edits={"#data": "prices = [5]"})) == "10\n"
    misspelt = converted.job("learn.py")["code"].replace("prices =", "prises =")
    assert printed(converted.job("learn.py", misspelt)) == "NameError"
    assert printed(converted.job("learn.py", "print(mine)", {"#data": "mine = 1"})) == "NameError"


IN_A_BOX = '!!! exercise "Try"\n\n' + "".join(f"    {line}\n" for line in OTHER.split("\n"))


@pytest.mark.parametrize("other", [IN_A_BOX, block("other.py", "other", ", aside=True")])
def test_an_exercises_box_and_an_aside_pass_nothing_on(page, other):
    converted = page(DATA + TOTAL + TRAIN + other + LAST)
    assert (printed(converted.job("#last")), converted.page.notices) == ("6\n", [])


def test_a_block_that_the_code_above_would_spoil_runs_as_its_file_does_and_the_author_is_told(page):
    converted = page(DATA + TOTAL + TRAIN + OTHER + LAST)
    (notice,) = converted.page.notices
    assert notice.startswith("lessons/sums.md:18: ") and printed(converted.job("#last")) == "6\n"


TEMPLATES = [
    "A = B + C",
    "A = [B[0]]",
    "A += B",
    "A = B",
    "A[0] = len(B)",
    "held = [A, B]",
    "held[0][0] += 1",
    "A.append(len(B))",
    "for A in [B + [], C + []]:\n    n = len(A)",
    "if len(A) % 2:\n    B = C + [n]",
    "def f():\n    return A + B",
    "def f(B=C + []):\n    return A + B",
    "def g():\n    global A\n    A = B + [1]",
    "g()",
    "A = f()",
    "A = [n + len(B) for n in C]",
    "f = lambda: A + [n]",
    "n = len(A); B = [n]",
]
NAMES = st.sampled_from("xyz")
STATEMENTS = st.builds(
    lambda text, a, b, c: text.replace("A", a).replace("B", b).replace("C", c),
    *(st.sampled_from(TEMPLATES), NAMES, NAMES, NAMES),
)
START = "x = [1]\ny = [2]\nz = [3]\nn = 0\nheld = [x]\ndef f():\n    return [4]\ndef g():\n    pass\n"


@settings(max_examples=400)
@given(st.lists(STATEMENTS, max_size=10), st.sampled_from(["x", "y", "n", "f()", "held"]))
def test_the_needed_statements_give_what_all_of_them_give(lines, shown):
    above = statements_in(START + "\n".join(lines), "a.py", ())
    own = statements_in(f"print({shown})", "a.py", ())

    def output(statements):
        with contextlib.redirect_stdout(screen := io.StringIO()):
            exec("\n".join(statement["code"] for statement in [*statements, *own]), {})
        return screen.getvalue()

    assert output(above[place] for place in needed(above, own, ["n"])) == output(above)
