import json
import textwrap
import zipfile

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from slopewise.retelling import retold, without_boxes
from slopewise.sheet import Sheet

LEARN = """\
# /// script
# dependencies = ["numpy>=2"]
# ///
from pathlib import Path

# region: read
rows = (Path(__file__).parent / "rows.csv").read_text().split()
# endregion
for row in rows:
    # region: inside
    print(row)
    # endregion
cost = 3
"""


@pytest.fixture(scope="module")
def runner(run_snippets):
    return run_snippets(
        {
            "learn.py": LEARN,
            "rows.csv": "1,2\n3,4\n",
            "borrow.py": "from learn import rows\n# region: add\nrows.append('x')\n"
            "print(len(rows))\n# endregion\n",
            "again.py": "from learn import rows\nprint(len(rows))\n",
            "fails.py": "# raises: ZeroDivisionError\nprint('before')\n1 / 0\n",
        }
    )


def retell(runner, text, site_url=None):
    sheet = Sheet(runner, "lessons/sums.md", url="lessons/sums/")
    notebook = retold(sheet, textwrap.dedent(text), site_url)
    assert not sheet.problems
    return notebook


def prose(notebook):
    return "\n".join(c["source"] for c in json.loads(notebook)["cells"] if c["cell_type"] == "markdown")


def test_prose_loses_the_syntax_of_the_site(runner):
    page = """\
        It costs ${{ learn.cost }}, or `$3`: \\( w = {{ learn.cost }} \\).
        { .lead }

        !!! exercise "1. Try"

            See [the card](../reference/gradient.md#top).

            ??? hint "Hint"

                Look.
        """
    assert prose(retell(runner, page)).split("\n") == [
        "It costs <span>$</span>3, or `$3`: $w = 3$.",
        *["### 1. Try", "", "See the card."],
        *["#### Hint", "", "Look."],
    ]
    linked = prose(retell(runner, page, "https://school.example/course/"))
    assert "[the card](https://school.example/course/reference/gradient/#top)" in linked


@given(st.lists(st.text("ab -", max_size=12)))
def test_text_outside_boxes_keeps_its_indent(lines):
    assert without_boxes(lines) == lines


def test_each_file_gets_a_fresh_and_quiet_copy_of_what_it_imports(runner, run_notebook):
    calls = 'code("learn.py", "inside")', 'code("borrow.py", "add")', 'output("again.py")', 'code("fails.py")'
    notebook = retell(runner, '```python exec="on"\n' + "\n".join(calls) + "\n```")
    assert run_notebook(notebook).printed == "3\n2\nbefore\nZeroDivisionError\n"
    assert "```python\nprint(row)\n```" in prose(notebook)


def test_later_cells_import_the_program_as_the_reader_changed_it(runner, run_notebook):
    notebook = json.loads(retell(runner, '```python exec="on"\ncode("learn.py")\ncode("again.py")\n```'))
    notebook["cells"][1]["source"] += "\nrows = []"
    assert run_notebook(json.dumps(notebook)).printed == "1,2\n3,4\n0\n"


def buttons(course):
    links = BeautifulSoup(course.html(), "html.parser").select(".downloads a")
    return {link.text: link["href"] for link in links}


def test_online_buttons_need_a_repository_and_lead_to_the_published_notebook(course):
    assert course.build().returncode == 0
    assert list(buttons(course)) == ["Program (.py)", "Notebook (.ipynb)"]

    course.configure(repo_url="https://github.com/school/course.git/")
    course.write("snippets/sums/learn.py", LEARN + "total = 5\n")
    course.write("snippets/sums/rows.csv", "1,2\n")
    assert course.build().returncode == 0
    branch = "https://colab.research.google.com/github/school/course/blob/gh-pages/"
    assert (course.root / "site" / buttons(course)["Open in Colab"].removeprefix(branch)).is_file()
    assert buttons(course)["Code on GitHub"] == "https://github.com/school/course/tree/HEAD/snippets/sums"
    with zipfile.ZipFile(course.root / "site/downloads/sums/sums.zip") as archive:
        assert archive.namelist() == ["sums/learn.py", "sums/rows.csv"]
        program = archive.read("sums/learn.py").decode()
    assert program.startswith("# /// script") and "region" not in program
