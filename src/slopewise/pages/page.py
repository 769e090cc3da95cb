"""A page while it is being converted: where it is, what it publishes, and what went wrong."""

import ast
import posixpath
import traceback
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from slopewise.pages.snippets import PROGRAM, Snippets
from slopewise.pages.syntax import Piece
from slopewise.pages.values import Values
from slopewise.problems import Problem


@dataclass
class Site:
    """What a page must know of the site around it."""

    browser: dict[str, Any] = field(default_factory=dict)  # for live blocks: where Python and help are
    modules: frozenset[str] = frozenset()  # that the browser's Python can import
    docs: Path = Path("docs")
    url: str | None = None
    repository: str | None = None
    branch: str = "gh-pages"


class Page:
    def __init__(self, path: str, snippets: Snippets, url: str = "", site: Site | None = None) -> None:
        self.path, self.snippets, self.url, self.site = path, snippets, url, site or Site()
        self.values, self.stem = Values(snippets), PurePosixPath(path).stem
        is_lesson = path.startswith("lessons/") and snippets.exists(PROGRAM)
        self.notebook = f"downloads/{self.stem}/{self.stem}.ipynb" if is_lesson else None
        self.attached: dict[str, bytes] = {}  # files to publish, by their path in the site
        self.cells: list[tuple[str, str]] = []  # the code and output of each notebook cell
        self.notices: list[str] = []  # what the author should know, though the build goes on
        self.problems: dict[str, str] = {}  # each cause, and the first place that met it
        self.sessions: dict[str, dict[str, Any]] = defaultdict(dict)
        self.runs_own_code = False

    def attach(self, path: str, content: bytes) -> str:
        """Publish a file, and return this page's link to it."""
        self.attached[path] = content
        return self.link_to(path)

    def link_to(self, path: str) -> str:
        return posixpath.relpath(path, posixpath.dirname(self.url) or ".")

    def execute(self, block: Piece, directives: Mapping[str, object]) -> None:
        """Run a block among the given directives, and nothing older unless it names a session."""
        with self.at(block.line):
            tree = ast.parse("\n" * block.line + block.body, self.path)
            self.runs_own_code |= any(
                isinstance(node, ast.alias | ast.Attribute) or getattr(node, "id", "print") not in directives
                for node in ast.walk(tree)
            )
            names = self.sessions[block.options["session"]] if "session" in block.options else {}
            names.update({name: directives[name] for name in directives if name not in names})
            exec(compile(tree, self.path, "exec"), names)

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a failure and carry on, so that one build reports all of them."""
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            line = next((frame.lineno or line for frame in frames if frame.filename == self.path), line)
            if isinstance(error, Problem):
                cause, line = str(error), error.line or line
            elif isinstance(error, SyntaxError):
                cause, line = f"SyntaxError: {error.msg}", error.lineno or line
            else:
                cause = f"{type(error).__name__}: {error}"
            self.problems.setdefault(cause, f"{self.path}:{line}")
