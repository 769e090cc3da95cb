"""Adds the calls through which a program is watched. No line moves."""

import ast

from checker.source import Function, Source, names_in


def hook(method: str, place: ast.stmt) -> ast.Expr:
    """`__due__` turns a loop's laps on by its line, and the rest by minus that."""
    line, spot = place.lineno, {"lineno": place.lineno, "col_offset": 0}
    key = line if method == "lap" else -line
    call = ast.parse(f"__due__[{key}] and __watcher__.{method}({line})", mode="eval")
    for node in ast.walk(statement := ast.Expr(call.body)):
        vars(node).update(spot, end_lineno=line, end_col_offset=0)
    return statement


def guarded(body: list[ast.stmt], method: str, place: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Try(body, [], [], [hook(method, place)]), place)


def through(method: str, *arguments: ast.expr) -> ast.expr:
    watcher = ast.Name("__watcher__", ast.Load())
    call = ast.Call(ast.Attribute(watcher, method, ast.Load()), [*arguments], [])
    return ast.copy_location(call, arguments[0])


def counted(items: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name("__counted__", ast.Load()), [items], []), items)


class Hooks(ast.NodeTransformer):
    def __init__(self, source: Source, shift_zeros: bool) -> None:
        self.source, self.shift_zeros = source, shift_zeros
        nodes = list(ast.walk(source.tree))
        self.counters = names_in(
            [n.slice for n in nodes if isinstance(n, ast.Subscript)]
            + [n.test for n in nodes if isinstance(n, ast.While)]
        )

    def visit_For(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        if isinstance(loop, ast.For):
            loop.iter = counted(loop.iter)
        loop.body.insert(0, hook("lap", loop))
        loop.orelse.insert(0, hook("finish", loop))
        return [hook("enter", loop), guarded([loop], "leave", loop)]

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        return self.visit_For(loop)

    def visit_comprehension(self, loop: ast.comprehension) -> ast.comprehension:
        self.generic_visit(loop)
        if not loop.is_async:
            loop.iter = counted(loop.iter)
        return loop

    def visit_FunctionDef(self, function: Function) -> Function:
        self.generic_visit(function)
        function.body = [guarded(function.body, "end_call", function)]
        return function

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """`step % (steps // 10)` must survive a probe of three steps."""
        self.generic_visit(node)
        if isinstance(node.op, ast.Mod) and not isinstance(node.right, ast.Constant):
            node.right = through("divisor", node.right)
        if isinstance(node.op, ast.FloorDiv):
            return through("floored", node)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if loop := self.source.repeats_a_call(node):
            lap = ast.UnaryOp(ast.Not(), hook("lap", node).value)
            loop.generators[0].ifs.append(lap)
            body = [node, hook("finish", node)]
            return [hook("enter", node), guarded(body, "leave", node)]
        if self.shift_zeros and not names_in(node.targets) & self.counters:
            node.value = through("shifted", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        own = {function.name for function in self.source.functions}
        if self.shift_zeros and getattr(node.func, "id", None) in own:
            node.args = [through("shifted", a) if isinstance(a, ast.Constant) else a for a in node.args]
        return node


def hooked(source: Source, shift_zeros: bool) -> list[list[ast.stmt]]:
    """What each top-level statement becomes."""
    hooks = Hooks(source, shift_zeros)
    modules = (ast.Module([statement], []) for statement in source.parse().body)
    return [ast.fix_missing_locations(hooks.visit(m)).body for m in modules]
