import pytest

PAGE = '# Sums\n\n```python exec="on"\ncell("learn.py", "add")\n```\n'


@pytest.fixture
def with_cell(course):
    def build(code, page=PAGE):
        course.write("lessons/sums.md", page)
        course.write("snippets/sums/learn.py", f"# region: add\n{code}\n# endregion\n")
        return course.build()

    return build


def test_a_cell_runs_in_jupyter_once_for_each_version_of_its_code(course, with_cell):
    assert "Converting notebook" in with_cell("print('<b>', 2 + 3)").stdout
    assert "&lt;b&gt; 5" in course.html() and "jp-Cell" in course.html() and len(course.html()) < 30_000
    reworded = with_cell("print('<b>', 2 + 3)", PAGE + "\nNew prose.\n")
    assert "Converting notebook" not in reworded.stdout and "New prose." in course.html()
    with_cell("print('<b>', 2 + 4)")
    assert "&lt;b&gt; 6" in course.html()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import sys\nassert 'ipykernel' not in sys.modules, 'only here'", "AssertionError: only here"),
        ("2 + 3", "but its cell shows '5'"),
    ],
)
def test_a_cell_that_fails_or_differs_only_in_jupyter_fails_the_build(with_cell, code, cause):
    built = with_cell(code)
    assert built.returncode != 0 and "lessons/sums.md:4:" in built.stdout and cause in built.stdout
