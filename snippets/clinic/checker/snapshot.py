"""Copies the numbers that a loop can reach, under names such as self.w."""

from collections.abc import Container, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any

from checker.stand_ins import Skipped

Numbers = tuple[float, ...]
Table = list[tuple[str, Numbers]]  # named columns
Snapshot = dict[str, float | Numbers | Table]

SHORT, MOST_NUMBERS = 300, 1_200_000
NAN = float("nan")


def flat(value: Any, depth: int = 3) -> list[float]:
    """Text that is no number is left out, and None is a missing number."""
    if type(value) in (float, int) or isinstance(value, Real):
        return [float(value)]
    if isinstance(value, str | None):
        with suppress(ValueError):
            return [float(value or NAN)]
    elif hasattr(value, "tolist"):
        return flat(value.tolist(), depth)
    elif depth and isinstance(value, list | tuple | range):
        if all(type(item) in (float, int) for item in value):
            return list(map(float, value))
        return [number for item in value for number in flat(item, depth - 1)]
    elif depth and (parts := parts_of(value)):
        return flat(list(parts.values()), depth)
    return []


def parts_of(value: Any) -> Mapping[Any, Any]:
    """A dict's items, or the attributes of one of the program's objects."""
    if isinstance(value, dict):
        return value
    own = type(value).__module__ in ("__main__", "types")
    return getattr(value, "__dict__", {}) if own else {}


def size_of(value: Any) -> int:
    if isinstance(size := getattr(value, "size", None), int):
        return size
    if not isinstance(value, list | tuple | range | dict):
        return 1
    first = next(iter(value), None)
    return len(value) * (len(first) if isinstance(first, list | tuple) else 1)


class Copier:
    """Leaves out whatever holds more than `most` numbers."""

    def __init__(self, words: Container[str], most: int) -> None:
        self.words, self.most = words, most
        self.found: Snapshot = {}
        self.too_large: str | None = None

    def copy(self, names: Mapping[str, Any]) -> Snapshot:
        for name, value in list(names.items()):
            if name in self.words:
                with suppress(Exception):  # any object may be in reach
                    self.add(name, value, 3)
        return self.found

    def add(self, name: str, value: Any, depth: int) -> None:
        if isinstance(value, bool | str | type | Skipped | None) or not depth:
            return
        if isinstance(value, list) and value and "append" in self.words:
            self.add(f"{name}[-1]", value[-1], depth - 1)
        if size_of(value) > self.most:
            self.too_large = name
        elif hasattr(value, "columns"):  # pandas
            columns = ((f"{name}[{c!r}]", value[c]) for c in value.columns)
            table = [(n, tuple(flat(column))) for n, column in columns]
            self.found[name] = [c for c in table if len(c[1]) == len(value)]
        elif parts := parts_of(value):
            self.add_parts(name, parts, isinstance(value, dict), depth)
        elif hasattr(value, "tolist") and not isinstance(value, Real):
            self.add_items(name, value.tolist())
        elif isinstance(value, Real | list | tuple | range):
            self.add_items(name, value)

    def add_parts(self, name: str, parts: Mapping[Any, Any], is_dict: bool, depth: int) -> None:
        if is_dict and all(isinstance(key, Real) for key in parts):
            self.add_items(f"{name}.items()", list(parts.items()))
        for key, part in list(parts.items())[:50]:
            if is_dict or key in self.words:
                path = f"{name}[{key!r}]" if is_dict else f"{name}.{key}"
                self.add(path, part, depth - 1)

    def add_items(self, name: str, items: Any) -> None:
        if isinstance(items, Real) or not len(items) or isinstance(items[0], Real | None):
            rows = []
        else:
            rows = [row for row in map(flat, items) if row]
        if len(rows) > 1 and len({len(row) for row in rows}) == 1 and rows[0][1:]:
            keys = list(parts_of(items[0]))
            keys = keys if len(keys) == len(rows[0]) else []
            self.found[name] = [
                (f"{keys[n]}" if keys else f"{name}[:, {n}]", column) for n, column in enumerate(zip(*rows))
            ]
            if len(rows) < len(rows[0]):  # each row may be one feature
                turned = enumerate(map(tuple, rows))
                self.found[f"{name}.T"] = [(f"{name}[{n}]", r) for n, r in turned]
        elif numbers := flat(rows or items):
            self.found[name] = tuple(numbers) if numbers[1:] else numbers[0]
