"""Measures which names a statement changes, in place or by binding, so that a reader's run can skip it."""

import hashlib
import os
import pickle
import random
import sys
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from slopewise.runtime.page import Names
from slopewise.runtime.statements import EVERYTHING

IMMUTABLE = (type(None), bool, int, float, complex, str, bytes, range, ModuleType, type)


def is_constant(value: object) -> bool:
    if isinstance(value, FunctionType):
        return not value.__closure__
    if isinstance(value, BuiltinFunctionType):  # `random.random` is a method of an object that it changes
        return isinstance(value.__self__, ModuleType)
    return isinstance(value, IMMUTABLE) and value is not random


def hidden_state(value: object) -> object:
    """What a module or a class holds, which pickle would leave out."""
    if value is random:
        return random.getstate()
    if isinstance(value, ModuleType):
        numpy_random: Any = sys.modules.get("numpy.random")
        return numpy_random and value.__name__.startswith("numpy") and numpy_random.get_state()
    if isinstance(value, type):
        return {
            name: item for name, item in vars(value).items() if isinstance(item, int | float | list | dict)
        }
    return None


def fingerprint(value: object) -> object:
    """Equal for an unchanged value. One that cannot be read gets a new fingerprint each time."""
    if isinstance(value, ModuleType | type):
        value = hidden_state(value)
    elif callable(value) and is_constant(value):
        return id(value)
    try:
        return hashlib.sha1(pickle.dumps(value), usedforsecurity=False).digest()
    except Exception:
        return object()


def state_of(names: Names) -> dict[str, object]:
    """The folder's files count as a name that everything reads."""
    files = sorted((entry.name, entry.stat().st_mtime_ns) for entry in os.scandir())
    own = {name: fingerprint(value) for name, value in names.items() if not name.startswith("__")}
    return own | {EVERYTHING: files}


def changed(before: dict[str, object], after: dict[str, object]) -> set[str]:
    absent = object()
    return {
        name for name in before.keys() | after.keys() if before.get(name, absent) != after.get(name, absent)
    }
