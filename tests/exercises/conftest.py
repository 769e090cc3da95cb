import functools

import numpy.random  # noqa: F401  (loaded before any answer runs, since it cannot be loaded twice)
import pytest

from slopewise.runtime import exercises
from slopewise.runtime.screen import Screen


@pytest.fixture(scope="session")
def job(lesson_page):
    """job("taxi_fare/answer_jam", code) is what that exercise's Check sends."""
    return lambda name, code="", edits=None: lesson_page(name.partition("/")[0]).job(
        f"{name}.py", code, edits
    )


@pytest.fixture(scope="session")
def exercise(job):
    """exercise("taxi_fare/answer_jam") is its task, as its lesson has it."""
    return functools.cache(lambda name: job(name)["page"]["blocks"][job(name)["block"]]["task"])


@pytest.fixture(scope="session")
def verdict(job):
    """What the page's judge says of some code, and what it `printed`."""

    def judged(name, code, edits=None):
        printed = []
        screen = Screen(printed.append)
        ending = exercises.verdict(job(name, code, edits), screen)
        screen.finish()
        said = {"right": False, "message": ""} | vars(ending) | (ending.found or {})
        return said | {"printed": "".join(printed)}

    return judged
