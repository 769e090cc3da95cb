"""Whether the browser's Python can import all that some code needs."""

import ast
import contextlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from slopewise.pages.page import Page
from slopewise.problems import Problem

MOST_REMEMBERED = 5000


def imports_in(node: ast.AST) -> Iterator[str]:
    """All but those under an `if` or a `try`, which the code may do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    elif not isinstance(node, ast.If | ast.Try | ast.expr):
        yield from (name for child in ast.iter_child_nodes(node) for name in imports_in(child))


@lru_cache(maxsize=MOST_REMEMBERED)
def modules_imported_by(code: str) -> list[str]:
    with contextlib.suppress(SyntaxError):  # made on purpose
        return sorted({path.partition(".")[0] for path in imports_in(ast.parse(code))})
    return []


def lacking_modules(page: Page, code: str, files: Iterable[str]) -> list[str]:
    own = {part.removesuffix(".py") for path in files for part in path.split("/")}
    return [module for module in modules_imported_by(code) if module not in own | page.site.modules]


def require_imports(page: Page, name: str, code: str, files: Iterable[str]) -> None:
    for module in lacking_modules(page, code, files):
        raise Problem(f"{name} imports {module}, which the browser does not have.")


def packages_of(page: Page, file: str) -> list[str]:
    """Those that the file names in its header, as Python spells them."""
    return [name.replace("-", "_") for name in sorted(page.snippets.packages(file))]


def browser_packages_of(page: Page, file: str) -> list[str]:
    return [name for name in packages_of(page, file) if name in page.site.modules]


def require_whole_file(page: Page, file: str) -> None:
    """That the browser can run all of this file, and of those that it imports."""
    if names := [name for name in packages_of(page, file) if name not in page.site.modules]:
        raise Problem(
            f"{page.snippets.name(file)} needs {', '.join(names)}, which the browser does not have."
        )
    files = page.snippets.files(file)
    for name, text in files.items():
        if name.endswith(".py"):
            require_imports(page, f"snippets/{name}", text, files)


def can_run_whole_file(page: Page, file: str) -> bool:
    try:
        require_whole_file(page, file)
    except Problem:
        return False
    return True
