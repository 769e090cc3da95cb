import pytest

SUMS = """# region: data
a = 2
# endregion
# region: double
b = 2 * a
print(b)
# endregion
is_even = b % 2 == 0
"""


@pytest.fixture(scope="module")
def block(run_snippets, convert):
    runner = run_snippets({"s.py": SUMS, "heavy.py": "import decimal\nprint(1)\n"})
    return lambda *lines: convert(runner, "\n".join(['```python exec="on"', *lines, "```"]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ('{"4": "a", "5": "b"}, answer="4"', "must come from a run"),
        ('{"3": "a", "5": "b"}, answer="{{ s.b }}"', 'the run gives "4", which must be just one of: 3, 5'),
        ('{"4": "a", "{{ s.b }}": "b"}, answer="{{ s.b }}"', "just one of: 4, 4"),
        ('{"4": "a", "5": "a"}, answer="{{ s.b }}"', "a reply of its own"),
        ('{"4": "a", "five": "b"}, answer="{{ s.b }}", typed=True', "must be plain numbers"),
    ],
)
def test_the_build_proves_a_question(block, arguments, cause):
    (problem,) = block(f'question("b?", {arguments})').problems
    assert problem.startswith("lessons/sums.md:2: ") and cause in problem


def test_a_question_keeps_its_text_as_text_and_has_a_key_for_paper(block):
    html = block('question("Is <b> `b` even?", {"Yes": "y", "No": "n"}, answer="{{ s.is_even }}")').html
    assert html.select_one(".question > p").text == "Is <b> b even?"
    assert html.select_one(".key b").text == "Yes."


def test_a_region_can_be_edited_when_the_browser_can_run_it(block):
    assert block('code("s.py", "double")', 'output("s.py", "double")').html.select("[data-component=piece]")
    assert block('code("s.py", "data")', 'output("s.py", "double")').html.select(".live.silent + .printed")
    plain = block('code("heavy.py")', 'output("heavy.py")').html
    assert plain.samp.text == "1" and not plain.select(".live")


def test_the_build_tries_the_loss_that_a_status_speaks_of(block):
    (problem,) = block('code("s.py", "double")', 'output("s.py", "double", loss="[a, c]")').problems
    assert 'loss="[a, c]" must give a list of numbers' in problem


def test_the_build_tries_a_chart(block):
    piece = 'code("s.py", "double")', 'output("s.py", "double")'
    assert block(*piece, 'chart("a", "b", dots={"": ("[a]", "[b]")})').problems == []
    (problem,) = block(*piece, 'chart("a", "b", dots={"": ("[a]", "[c]")})').problems
    assert '"[c]" must each give a list of numbers' in problem
