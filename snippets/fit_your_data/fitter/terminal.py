"""A report's parts, and a refusal, as a terminal shows them."""

import shlex

from fitter.controls import Part
from fitter.fitting import Fit
from fitter.refusal import Refusal, shown


def columns_of_text(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def sheet_as_text(sheet: Part) -> str:
    names = [f"{each['role']}: {each['name']}" if each["role"] else each["name"] for each in sheet["columns"]]
    rows = [
        [str(row["line"]), *row["cells"], row["why"] and f"skipped: {row['why']}"] for row in sheet["rows"]
    ]
    return columns_of_text([["line", *names, ""], *rows])


def part_as_text(part: Part) -> str:
    """It is empty for a part that only the page can show."""
    if "heading" in part:
        return f"\n{part['heading']}"
    if "table" in part:
        return columns_of_text(part["table"])
    if "sheet" in part:
        return sheet_as_text(part["sheet"])
    return str(part.get("answer", part.get("text", "")))


def refusal_as_text(fit: Fit, refusal: Refusal) -> str:
    place = shown(str(fit.options.file), 200)
    if fit.grid and fit.grid.sheet:
        place += f', sheet "{shown(fit.grid.sheet)}"'
    sentences = [f"{place}: {refusal}"]
    for answer in refusal.answers:
        flags = " ".join(f"--{name} {shlex.quote(value)}" for name, value in answer.options.items())
        sentences.append(f"To {answer.label}, pass {flags}.")
    return " ".join(sentences)
