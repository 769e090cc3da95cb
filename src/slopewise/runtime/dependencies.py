"""Picks the statements above a block that its result depends on, so that it waits for no others."""

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator, Sequence

from .messages import Statement
from .statements import EVERYTHING, declared_global, union


def reaches(statements: Iterable[Statement]) -> list[set[str]]:
    """For each statement, the names that it may read: itself, or in any function that it can call."""
    behind: dict[str, set[str]] = {}  # what a name's value may read, if it is or holds a function
    found = []
    for statement in statements:
        reach, waiting = set[str](), list(statement["reads"])
        held = set(statement["calls_read"])
        while waiting:
            if (name := waiting.pop()) not in reach:
                reach.add(name)
                held |= behind.get(name, set())
                waiting += behind.get(name, ())
        for name in statement["binds"]:
            behind[name] = held if name in statement["replaces"] else held | behind.get(name, set())
        found.append(reach)
    return found


def nodes_in(statement: Statement) -> list[ast.stmt]:
    return ast.parse(statement["code"]).body


def acts_unseen(statement: Statement, reach: set[str]) -> bool:
    """Whether it may be there for an effect that no name shows, as `np.random.seed(0)` is."""
    match nodes_in(statement):
        case [ast.Expr(ast.Call(ast.Attribute()))] | [ast.ImportFrom(names=[ast.alias("*")])]:
            return True
    return "open" in reach


def names_inside(node: ast.AST) -> set[str]:
    """The names whose very objects an expression may hold, as `[w, b]` and `rows[0]` do."""
    if isinstance(node, ast.Name):
        return {node.id}
    holds = isinstance(node, ast.List | ast.Tuple | ast.Dict | ast.Subscript | ast.Attribute | ast.Assign)
    return union(map(names_inside, ast.iter_child_nodes(node))) if holds else set()


def sharing_objects(names: set[str], earlier: Sequence[Statement], constants: set[str]) -> set[str]:
    """Those names, what they were made from, and whatever holds any of that: a change may show in each."""
    shared = names - constants
    if not shared:
        return shared
    for statement, reach in reversed(list(zip(earlier, reaches(earlier)))):
        if shared.intersection(statement["binds"]):
            shared |= reach - constants
    for statement in earlier:
        if shared.intersection(statement["reads"]) and shared & union(map(names_inside, nodes_in(statement))):
            shared.update(statement["binds"])
    return shared


def changes_of(above: Sequence[Statement], reach: list[set[str]], constants: set[str]) -> Iterator[set[str]]:
    """As measured. A statement that is new, or calls a new function, may change all that it can touch."""
    new_functions: set[str] = set()
    for place, statement in enumerate(above):
        changes = set(statement["changes"] or ())
        if statement["changes"] is None:
            new_functions.update(statement["binds"] if statement["calls_read"] else ())
            constants = constants - union(map(declared_global, nodes_in(statement)))
        if statement["changes"] is None or reach[place] & new_functions:
            changes.update(statement["binds"], sharing_objects(reach[place], above[:place], constants))
            changes.update([EVERYTHING] if acts_unseen(statement, reach[place]) else ())
        yield changes


def needed(above: Sequence[Statement], own: Sequence[Statement], constants: Collection[str]) -> list[int]:
    """The places in `above` of the statements that must run before `own`."""
    reach = reaches([*above, *own])
    bound = {name for statement in above for name in statement["binds"]}
    changes = list(changes_of(above, reach, {*constants, *vars(builtins).keys() - bound}))
    wanted, kept = {EVERYTHING}, []
    wants_all = False
    for place, statement in reversed(list(enumerate([*above, *own]))):
        if place >= len(above) or wants_all or changes[place] & wanted:
            wanted = wanted.difference(statement["replaces"]) | reach[place] | {EVERYTHING}
            wants_all |= EVERYTHING in reach[place]
            kept.append(place)
    return [place for place in reversed(kept) if place < len(above)]
