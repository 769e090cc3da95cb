"""The one error an author sees: where, what, and what to do."""

from collections.abc import Iterable


class Problem(Exception):
    """Something an author must fix. `line` is its place in the page, where the raiser knows it."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def missing(owner: object, kind: str, name: object, known: Iterable[object]) -> Problem:
    names = ", ".join(map(str, known))
    advice = f"Its {kind}s are: {names}." if names else f"It has no {kind}s."
    return Problem(f'{owner} has no {kind} "{name}". {advice}')
