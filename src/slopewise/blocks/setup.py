"""Works out a block's set-up: the lines of the snippets that it needs, and that the page has not run."""

import ast
import copy
import posixpath
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from slopewise.blocks import imports
from slopewise.pages.page import Page
from slopewise.runtime.messages import Context, Statement
from slopewise.runtime.statements import EVERYTHING, statements_in

Place = tuple[str, int]  # a file, and a line of it as it is saved


def names_used_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in (*statement["reads"], *statement["calls_read"])}


def visibly_changes(statement: Statement) -> set[str]:
    """The names that it binds, stores into or calls a method of, outside its functions."""
    names = set(statement["binds"])
    for node in ast.walk(ast.parse(statement["code"])) if not statement["replaces"] else ():
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()) | ast.Attribute(
                ast.Name(name), ctx=ast.Store()
            ):
                names.add(name)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)), arguments)):
                names |= {name, *(each.id for each in arguments if isinstance(each, ast.Name))}
    return names


def neighbour(file: str, module: str) -> str:
    return posixpath.join(posixpath.dirname(file), f"{module}.py")


class Files:
    """The snippets of one page. Those that it `shares` run among the page's names, and are never imported."""

    def __init__(self, page: Page, shown: Collection[str]) -> None:
        self.page, self.shown = page, shown
        self.shares, self.statements = cache(self.depends_on_shown), cache(self.read_statements)
        self.modules = cache(self.find_modules)

    def depends_on_shown(self, file: str) -> bool:
        snippets = self.page.snippets
        return file in self.shown or (
            snippets.exists(file) and any(map(self.shown.__contains__, snippets.files(file)))
        )

    def find_modules(self, file: str) -> list[str]:
        """The modules that the file could import, and that stand for the page."""
        near = (path for path in (*self.shown, *self.page.snippets.files(file)) if path.endswith(".py"))
        stems = {posixpath.basename(path).removesuffix(".py") for path in near}
        return sorted(stem for stem in stems if self.shares(neighbour(file, stem)))

    def browser_can_import(self, statement: Statement) -> bool:
        page, file = self.page, statement["file"]
        others = (neighbour(file, module) for module in imports.modules_imported_by(statement["code"]))
        return not imports.lacking_modules(page, statement["code"], page.snippets.files(file)) and all(
            imports.can_run_whole_file(page, other) for other in others if page.snippets.exists(other)
        )

    def read_statements(self, file: str) -> dict[int, Statement | None]:
        """By their lines. None stands for one that needs a package which the browser lacks."""
        found: dict[int, Statement | None] = {}
        unavailable: set[str] = set()
        for statement in statements_in(
            "\n".join(self.page.snippets.source(file).lines), file, self.modules(file)
        ):
            if not self.browser_can_import(statement) or names_used_by([statement]) & unavailable:
                found[statement["line"]] = None
                unavailable.update(statement["binds"])
            elif statement["changes"] is None:  # Otherwise Python cannot read the file.
                found[statement["line"]] = statement
        return found

    def can_run(self, file: str, span: range) -> bool:
        return all(statement for line, statement in self.statements(file).items() if line in span)


class History:
    """What has run so far, along one line of blocks."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.ran: set[Place] = set()
        self.last_block: int | None = None

    def branch(self) -> "History":
        other = copy.copy(self)
        other.ran = set(self.ran)
        return other

    def shared_imports(self, statement: Statement) -> Iterator[tuple[str, ast.alias | None]]:
        """Each shared file that it imports, with the name that it takes, or None for the whole module."""
        file, modules = statement["file"], self.files.modules(statement["file"])
        for node in ast.parse(statement["code"]).body if "import" in statement["code"] else ():
            if isinstance(node, ast.ImportFrom) and node.module in modules:
                yield from ((neighbour(file, node.module), alias) for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((neighbour(file, each.name), None) for each in node.names if each.name in modules)

    def supply(self, file: str, names: set[str]) -> list[Statement]:
        """Runs the file as far as the last line that these names, or their functions, depend on."""
        statements = [statement for statement in self.files.statements(file).values() if statement]
        wanted, stop = set(names), 0
        for statement in (*reversed(statements), *statements):
            if EVERYTHING in wanted or visibly_changes(statement) & wanted:
                wanted.update(statement["calls_read"])
                stop = max(stop, statement["line"] + 1)
        return self.run_up_to(file, stop, wanted)

    def supply_imports(self, statement: Statement, used: set[str]) -> list[Statement]:
        """Only for the names that are used."""
        setup = []
        for file, alias in self.shared_imports(statement):
            if not alias:
                setup += self.supply(file, used)
            elif alias.name == EVERYTHING or (alias.asname or alias.name) in used:
                setup += self.supply(file, {alias.name})
        return setup

    def run_up_to(self, file: str, stop: int, used_later: set[str]) -> list[Statement]:
        """The statements above that line which have not run, less any imports of the page's own names."""
        above = (each for line, each in self.files.statements(file).items() if each and line < stop)
        due = [statement for statement in above if (file, statement["line"]) not in self.ran]
        sources = {statement["line"]: list(self.shared_imports(statement)) for statement in due}
        plain = [statement for statement in due if not sources[statement["line"]]]
        self.ran.update((file, statement["line"]) for statement in plain)
        used, setup = used_later | names_used_by(plain), []
        for statement in due:
            aliases = [alias for _, alias in sources[statement["line"]]]
            setup += self.supply_imports(statement, used)
            if not aliases or None in aliases:
                setup.append(statement.copy())
            for alias in filter(None, aliases):
                if alias.asname in used:
                    setup += statements_in(f"{alias.asname} = {alias.name}", file, ())
        return setup

    def context_for(self, file: str, span: range, also_run: list[str], under: str | None) -> Context:
        """`also_run` is other code that must find its names, and `under` a program that runs first."""
        if under and under not in self.files.shown:
            self.files = Files(self.files.page, {*self.files.shown, under})
        modules = self.files.modules(file)
        shown = statements_in(self.files.page.snippets.source(file).code(span), file, modules)
        others = [statement for code in also_run for statement in statements_in(code, file, modules)]
        used = names_used_by([*shown, *others])
        setup = self.supply(under, {EVERYTHING}) if under else []
        setup += self.run_up_to(file, span.start, used)
        for statement in shown:
            setup += self.supply_imports(statement, used.union(statement["binds"]))
        return Context(after=self.last_block, setup=setup, modules=modules)
