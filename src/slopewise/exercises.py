"""Exercises that check. The solution is a snippet's region "answer", and a TOML file has the rest."""

import tomllib
from typing import Any

from slopewise import live
from slopewise.problems import Problem, missing
from slopewise.sheet import Sheet

KEYS = {"starter": str | list, "check": str, "within": int | float, "judge": str, "mistakes": list}


class Exercise:
    def __init__(self, sheet: Sheet, file: str) -> None:
        self.sheet, self.file = sheet, file
        source = sheet.source(file)
        span = source.span("answer")
        if not source.is_top_level(span):
            raise Problem(f'region "answer" of {source.name} is indented, so it cannot run on its own.')
        self.given, self.solution = source.code(range(1, span.start)), source.code(span)
        self.name = source.name.removesuffix(".py") + ".toml"
        try:
            self.terms = tomllib.loads(sheet.read(self.name))
        except tomllib.TOMLDecodeError as error:
            raise Problem(f"{self.name}: {error}.") from None
        for key, value in self.terms.items():
            if key not in KEYS:
                raise missing("an exercise", "key", key, KEYS)
            if not isinstance(value, KEYS[key]):
                raise Problem(f'{self.name}: "{key}" cannot be {value!r:.40}.')
        if "starter" not in self.terms or ("check" in self.terms) == ("judge" in self.terms):
            raise Problem(f'{self.name} needs a "starter", and either a "check" or a "judge".')
        self.starter = self.variant(self.terms["starter"])

    def variant(self, code: str | list[list[str]]) -> str:
        """Code as it is written, or else the solution with each [old, new] swapped."""
        if isinstance(code, str):
            return self.sheet.fill_code(code)
        changed = self.solution
        for old, new in code:
            if changed.count(old) != 1:
                raise Problem(f'{self.name}: the answer holds "{old}" {changed.count(old)} times, not once.')
            changed = changed.replace(old, new)
        return changed

    def mistakes(self) -> list[dict[str, Any]]:
        listed = self.terms.get("mistakes", [])
        if any(set(mistake) != {"code", "message"} for mistake in listed):
            raise Problem(f'{self.name}: each of the mistakes has a "code" and a "message", and no more.')
        return [{"code": self.variant(m["code"]), "message": self.sheet.fill(m["message"])} for m in listed]

    def html(self) -> str:
        sheet, terms = self.sheet, self.terms
        task = {"given": self.given, "solution": self.solution, "mistakes": self.mistakes()}
        if "judge" in terms:
            kit = live.kit(sheet, terms["judge"], task=task | {"kind": "judge", "starter": self.starter})
        else:
            check = {"kind": "check", "check": terms["check"], "within": terms.get("within", 0)}
            kit = live.kit(sheet, self.file, task=task | check)
        return live.block(sheet, self.file, "exercise", kit, self.starter)
