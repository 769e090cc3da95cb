"""Exercises that check. The solution is a snippet's region "answer", and a TOML file has the rest."""

import ast
import tomllib

from slopewise.blocks import imports
from slopewise.pages.page import Page
from slopewise.problems import Problem, missing
from slopewise.runtime.messages import Mistake, Probe, Program, Task
from slopewise.runtime.statements import Reads, bound_by

KEYS = {
    "starter": str | list,
    "check": str | list | dict,
    "within": int | float | dict,
    "without": list,
    "judge": str,
    "refuses": dict,
    "any_program": bool,
    "mistakes": list,
}
RULED_OUT = ("a loop", "@")


def names_set_by(code: str) -> set[str]:
    return bound_by(ast.parse(code))


def label_of(expression: str) -> str:
    """A name or a call means something to a reader. Any other expression is the check's own business."""
    match ast.parse(expression, mode="eval").body:
        case ast.Name() | ast.Call(ast.Name()):
            return expression
    return "The result"


class Exercise:
    def __init__(self, page: Page, file: str) -> None:
        self.page, self.file = page, file
        source = page.snippets.source(file)
        span = source.span("answer")
        if not source.is_top_level(span):
            raise Problem(f'region "answer" of {source.name} is indented, so it cannot run on its own.')
        self.given, self.solution = source.code(range(1, span.start)), source.code(span)
        self.name = source.name.removesuffix(".py") + ".toml"
        try:
            self.terms = tomllib.loads(page.snippets.read(self.name))
        except tomllib.TOMLDecodeError as error:
            raise Problem(f"{self.name}: {error}.") from None
        for key, value in self.terms.items():
            if key not in KEYS:
                raise missing("an exercise", "key", key, KEYS)
            if not isinstance(value, KEYS[key]):
                raise Problem(f'{self.name}: "{key}" cannot be {value!r:.40}.')
        if "starter" not in self.terms or ("check" in self.terms) == ("judge" in self.terms):
            raise Problem(f'{self.name} needs a "starter", and either a "check" or a "judge".')
        for word in self.terms.get("without", []):
            if word not in RULED_OUT:
                raise Problem(
                    f'{self.name}: "without" takes {" and ".join(map(repr, RULED_OUT))}, not {word!r}.'
                )
        self.starter = self.variant(self.terms["starter"])

    def variant(self, code: str | list[list[str]]) -> str:
        """Code as it is written, or else the solution with each [old, new] swapped."""
        if isinstance(code, str):
            return self.page.values.fill_code(code)
        changed = self.solution
        for old, new in code:
            if changed.count(old) != 1:
                raise Problem(f'{self.name}: the answer holds "{old}" {changed.count(old)} times, not once.')
            changed = changed.replace(old, self.page.values.fill_code(new))
        return changed

    def mistakes(self) -> list[Mistake]:
        listed = self.terms.get("mistakes", [])
        if any(set(mistake) != {"code", "message"} for mistake in listed):
            raise Problem(f'{self.name}: each of the mistakes has a "code" and a "message", and no more.')
        return [
            {"code": self.variant(m["code"]), "message": self.page.values.fill(m["message"])} for m in listed
        ]

    def probes(self) -> list[Probe]:
        """What to work out after an answer has run, what to call it, and how far off it may be."""
        check, within = self.terms["check"], self.terms.get("within", 0)
        codes = [check] if isinstance(check, str) else [*check.values()] if isinstance(check, dict) else check
        try:
            labels = [label_of(code) for code in codes]
        except (SyntaxError, TypeError):
            labels = []
        if not labels:
            raise Problem(f'{self.name}: "check" must hold Python expressions, each in quotes.')
        labels = list(check) if isinstance(check, dict) else labels
        margins = within if isinstance(within, dict) else dict.fromkeys(labels, within)
        for label, margin in margins.items():
            if label not in labels:
                raise missing(self.name, "check", label, labels)
            if not isinstance(margin, int | float) or margin < 0:
                raise Problem(f'{self.name}: "within" cannot be {margin!r:.40}.')
        pairs = zip(labels, codes)
        return [{"label": label, "code": code, "within": margins.get(label, 0)} for label, code in pairs]

    def judge(self) -> Program | None:
        file = self.terms.get("judge", self.file)
        imports.require_whole_file(self.page, file)
        if "judge" not in self.terms:
            return None
        return Program(
            main=self.page.snippets.name(file).removeprefix("snippets/"), files=self.page.snippets.files(file)
        )

    def names_asked_for(self, probes: list[Probe]) -> list[str]:
        probed = Reads(()).anywhere(*(ast.parse(probe["code"]) for probe in probes))
        return sorted(probed & names_set_by(self.solution) - names_set_by(self.given))

    def task(self) -> Task:
        return Task(
            starter=self.starter,
            solution=self.solution,
            mistakes=self.mistakes(),
            probes=self.probes() if "check" in self.terms else [],
            without=self.terms.get("without", []),
            judge=self.judge(),
            refuses=self.terms.get("refuses", {}),
            any_program=self.terms.get("any_program", False),
        )
