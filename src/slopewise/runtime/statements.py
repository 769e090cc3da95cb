"""Splits code into its top-level statements, and finds which global names each one uses."""

import ast
from collections.abc import Collection, Iterable
from functools import lru_cache, reduce

from .messages import Statement

EVERYTHING = "*"  # stands among names for any name, or for an effect outside them
LOOKS_AT_ANY_NAME = {"globals", "locals", "vars", "dir", "eval", "exec"}
MOST_REMEMBERED = 2000  # pieces of code, since a page asks about each many times
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
SURE_TO_BIND = (ast.Assign, ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def union(sets: Iterable[set[str]]) -> set[str]:
    return reduce(set.union, sets, set())


def bound_by(node: ast.AST) -> set[str]:
    """The names that it may bind in the scope where it stands."""
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.AsyncFunctionDef(name):
            return {name}
        case ast.alias(name, other_name):
            return {other_name or name.partition(".")[0]}
        case ast.Lambda() | ast.comprehension():
            return set()
        case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)) | ast.MatchStar(str(name)):
            return {name} | union(map(bound_by, ast.iter_child_nodes(node)))
    return union(map(bound_by, ast.iter_child_nodes(node)))


def replaced_by(node: ast.stmt) -> set[str]:
    has_value = isinstance(node, ast.AnnAssign) and node.value
    return bound_by(node) if has_value or isinstance(node, SURE_TO_BIND) else set()


def declared_global(node: ast.AST) -> set[str]:
    return {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}


class Reads:
    """Finds the global names that code reads. `modules` are other names for those same globals."""

    def __init__(self, modules: Collection[str]) -> None:
        self.modules = modules

    def anywhere(self, *nodes: ast.AST) -> set[str]:
        return union(map(self.within, nodes))

    def within(self, node: ast.AST) -> set[str]:
        match node:
            case ast.Name(name, ast.Load() | ast.Del()):
                return {EVERYTHING if name in LOOKS_AT_ANY_NAME else name}
            case ast.AugAssign(ast.Name(name), value=value):
                return {name} | self.within(value)
            case ast.Attribute(ast.Name(module), name) if module in self.modules:
                return {module, name}
            case ast.ImportFrom(module, aliases) if module in self.modules:
                return {alias.name for alias in aliases}
        if isinstance(node, Function):
            return self.when_defined(node) | self.when_called(node)
        inside = self.anywhere(*ast.iter_child_nodes(node))
        if isinstance(node, Comprehension):
            counters = union(bound_by(loop.target) for loop in node.generators)
            return inside - counters | self.within(node.generators[0].iter)
        return inside

    def when_defined(self, function: Function) -> set[str]:
        if isinstance(function, ast.Lambda):
            return self.within(function.args)
        return self.anywhere(function.args, *function.decorator_list, *filter(None, [function.returns]))

    def when_called(self, function: Function) -> set[str]:
        body: list[ast.AST] = [function.body] if isinstance(function, ast.Lambda) else [*function.body]
        parameters = {node.arg for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)}
        return self.anywhere(*body) - parameters - union(map(bound_by, body)) | declared_global(function)

    def before_set(self, *statements: ast.stmt) -> set[str]:
        """A loop's counter, or a name that each pass sets first, needs no earlier value."""
        found: set[str] = set()
        for node in reversed(statements):
            found -= replaced_by(node)
            match node:
                case ast.FunctionDef():
                    found |= self.when_defined(node)
                case ast.For(target, items, body, otherwise):
                    found |= self.anywhere(items, target, *otherwise) | self.before_set(*body) - bound_by(
                        target
                    )
                case ast.While(test, body, otherwise) | ast.If(test, body, otherwise):
                    found |= self.within(test) | self.before_set(*body) | self.before_set(*otherwise)
                case _:
                    found |= self.within(node)
        return found


def grouped_by_line(nodes: list[ast.stmt]) -> list[tuple[range, list[ast.stmt]]]:
    """Statements that share a line, after a semicolon, stay together."""
    groups: list[tuple[range, list[ast.stmt]]] = []
    for node in nodes:
        start = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        members = [node]
        if groups and start in groups[-1][0]:
            lines, earlier = groups.pop()
            start, members = lines.start, [*earlier, node]
        groups.append((range(start, (node.end_lineno or start) + 1), members))
    return groups


def statements_in(code: str, file: str, modules: Collection[str]) -> list[Statement]:
    """Code that Python cannot read is one statement, which says why when it is run."""
    try:
        return [statement.copy() for statement in readable_statements(code, file, tuple(modules))]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return [
            Statement(
                code=code, file=file, line=1, reads=[], calls_read=[], binds=[], replaces=[], changes=[]
            )
        ]


@lru_cache(maxsize=MOST_REMEMBERED)
def readable_statements(code: str, file: str, modules: tuple[str, ...]) -> list[Statement]:
    lines, reads, statements = code.split("\n"), Reads(modules), []
    for span, nodes in grouped_by_line(ast.parse(code).body):
        functions = (inner for node in nodes for inner in ast.walk(node) if isinstance(inner, Function))
        statements.append(
            Statement(
                code="\n".join(lines[span.start - 1 : span.stop - 1]),
                file=file,
                line=span.start,
                reads=sorted(reads.before_set(*nodes)),
                calls_read=sorted(union(map(reads.when_called, functions))),
                binds=sorted(union(map(bound_by, nodes))),
                replaces=sorted(union(map(replaced_by, nodes))),
                changes=None,
            )
        )
    return statements
