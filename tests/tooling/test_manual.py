"""What the manual tells a newcomer to do works, and the package is laid out as it says."""

import ast
import re

from slopewise import PACKAGE


def test_the_lesson_that_the_manual_adds_converts_under_a_new_number(root, run_snippets, convert):
    manual = (root / "docs/authors/adding-a-lesson.md").read_text("utf-8")
    runner = run_snippets({"learn.py": (root / "snippets/adding_a_lesson/learn.py").read_bytes()})
    page = convert(runner, re.search(r"````markdown\n(.*?)````", manual, re.DOTALL)[1])
    assert (page.problems, page.page.notices) == ([], []) and page.html.select(".question")
    assert re.search(r"- (\d+)\. Walking", manual)[1] == str(len(list(root.glob("lessons/*.md"))) + 1)


def test_each_folder_imports_only_those_above_it_in_the_manual(root):
    table = (root / "docs/authors/architecture.md").read_text("utf-8").partition("## A page as")[0]
    order = re.findall(r"(?m)^\| `(\w+)/` \|", table)
    assert set(order) == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    for place, folder in enumerate(order):
        for file in (PACKAGE / folder).glob("*.py"):
            modules = (
                node.module
                for node in ast.walk(ast.parse(file.read_bytes()))
                if isinstance(node, ast.ImportFrom)
            )
            imported = {
                module.split(".")[1] for module in modules if module and module.startswith("slopewise.")
            }
            assert not imported.intersection(order[place + 1 :]), file
