"""What an answer gives, as plain data: how to compare it, and how to put it into words."""

import math
from types import BuiltinFunctionType, FunctionType
from typing import Any

LONGEST_SHOWN = 8


class Other:
    """A value that no exercise asks for. Only some words for it are kept."""

    def __init__(self, value: object) -> None:
        is_function = isinstance(value, FunctionType | BuiltinFunctionType)
        self.words = (
            "a function that has not been called"
            if is_function
            else f"a value of type {type(value).__name__}"
        )


def plain(value: Any) -> Any:
    """Every number becomes a float, and an array a list."""
    if isinstance(value, type):
        return Other(value)
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple | range):
        items = [plain(item) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    if value is None or value is ... or isinstance(value, bool | str):
        return value
    try:
        return float(value) if hasattr(value, "__float__") else Other(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def leaves(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list | tuple) else [value]


def same_shape(yours: Any, wanted: Any) -> bool:
    if not isinstance(wanted, list | tuple):
        return type(yours) is type(wanted)
    same_length = isinstance(yours, list | tuple) and len(yours) == len(wanted)
    return same_length and all(map(same_shape, yours, wanted))


def agree(yours: Any, wanted: Any, within: float) -> bool:
    def close(one: Any, other: Any) -> bool:
        if isinstance(one, float):
            both_nan = math.isnan(one) and math.isnan(other)  # a mistake can end in nan
            # The extra 1e-12 lets a final 5 be rounded either way.
            return both_nan or math.isclose(one, other, rel_tol=1e-6, abs_tol=within + 1e-12)
        return one.strip().casefold() == other.casefold() if isinstance(one, str) else one is other

    return same_shape(yours, wanted) and all(map(close, leaves(yours), leaves(wanted)))


def spelled(value: Any) -> str:
    if isinstance(value, list | tuple):
        items = ", ".join([*map(spelled, value[:LONGEST_SHOWN]), *["…"] * (len(value) > LONGEST_SHOWN)])
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, Other):
        return value.words
    if isinstance(value, str):
        return f"the text {value[:80]!r}"
    return f"{value + 0.0:.7g}".replace("-", "−") if isinstance(value, float) else repr(value)


def shape_in_words(value: Any) -> str:
    if not isinstance(value, list | tuple):
        return {float: "a number", bool: "True or False", str: "a text"}.get(type(value), spelled(value))
    items = "number" if all(isinstance(item, float) for item in value) else "item"
    if isinstance(value, tuple) and len(value) == 2:
        return f"a pair of {items}s"
    return f"a list of {len(value)} {items}{'s' * (len(value) != 1)}"
