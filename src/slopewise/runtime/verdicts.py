"""What a Check finds: whether it is `right`, a `message`, and that message as `parts` for the page."""

import ast

from .running import Ending


def concluded(message: str, ending: Ending | None = None, right: bool = False) -> Ending:
    ending = ending or Ending()
    ending.found = {
        "right": right,
        "message": message,
        "parts": [{"text": message, "is_verdict": True, "in_summary": True}],
    }
    return ending


def not_yet(advice: str, ending: Ending | None = None) -> Ending:
    return concluded(f"Not yet. {advice}", ending)


def is_right(ending: Ending) -> bool:
    return bool(ending.found and ending.found["right"])


def nodes_of(code: str) -> list[ast.AST]:
    """Empty for code that Python cannot read, since running it will say why."""
    try:
        return list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def names_set_in(nodes: list[ast.AST]) -> set[str]:
    names = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return names | {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
