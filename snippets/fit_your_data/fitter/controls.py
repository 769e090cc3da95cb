"""The table as it was read, and the choices that change that reading."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from fitter.cells import as_text, cell_at, is_empty
from fitter.fitting import Fit
from fitter.grid import Grid
from fitter.kinds import Kind
from fitter.options import Options, line_numbers
from fitter.refusal import Answer, as_ranges, shown
from fitter.table import Table

Part = dict[str, Any]
WHOLE_TABLE, FIRST_ROWS, LAST_ROWS, MOST_MARKED_ROWS, MOST_COLUMNS = 40, 6, 4, 12, 12
HEADER_CHOICES = 15
# These choices give another table, to which the earlier ones do not apply.
CHANGES_THE_TABLE = {"sheet", "sideways", "header"}
FRESH_START = dict.fromkeys(("header", "x", "y", "skip", "keep"), "")


def button(options: Options, answer: Answer) -> Part:
    """`set` holds each option that a press changes, with its new value."""
    changes = dict(answer.options)
    if "skip" in changes or "keep" in changes:
        skip, keep = (line_numbers(changes.get(name, "")) for name in ("skip", "keep"))
        changes["skip"] = as_ranges((options.skip - keep) | skip)
        changes["keep"] = as_ranges((options.keep - skip) | keep)
    if CHANGES_THE_TABLE.intersection(changes):
        changes = FRESH_START | changes
    return {"label": answer.label, "value": next(iter(answer.options.values())), "set": changes}


def menu(options: Options, label: str, option: str, value: str, labels: dict[str, str]) -> Part:
    items = [button(options, Answer(text, {option: each})) for each, text in labels.items()]
    return {"option": option, "label": label, "value": value, "items": items}


def column_menus(fit: Fit, table: Table) -> Iterator[Part]:
    labels = {column.name: shown(column.name, 40) for column in table.columns if column.kind is not Kind.TEXT}
    if fit.selection:
        chosen = {"x": fit.selection.x.name, "y": fit.selection.y.name}
    else:
        chosen = {
            name: wanted if wanted in labels else ""
            for name, wanted in (("x", fit.options.x), ("y", fit.options.y))
        }
        labels = {"": "choose one"} | labels
    for label, own, other in (("From (x)", "x", "y"), ("Predict (y)", "y", "x")):
        part = menu(fit.options, label, own, chosen[own] or "", labels)
        for item in part["items"]:  # Taking the other's column swaps the two.
            item["set"][other] = chosen[own] if item["value"] == chosen[other] else chosen[other]
        yield part


def header_menu(options: Options, grid: Grid, table: Table) -> Part:
    labels = {"0": "none"}
    for index, row in list(grid.top().items())[:HEADER_CHOICES]:
        line = grid.lines[index]
        labels[str(line)] = shown(f"{line}: {', '.join(map(as_text, row))}", 40)
    return menu(options, "Header row", "header", str(table.header_line), labels)


def menus(fit: Fit, grid: Grid) -> Iterator[Part]:
    options = fit.options
    if fit.table:
        yield from column_menus(fit, fit.table)
    if len(grid.sheets) > 1:
        yield menu(options, "Sheet", "sheet", grid.sheet, {name: name for name in grid.sheets})
    if fit.table:
        yield header_menu(options, grid, fit.table)
    ways = {"no": "down the columns", "yes": "along the rows"}
    yield menu(options, "Numbers run", "sideways", "yes" if fit.is_sideways else "no", ways)
    answered = (("Decimal mark", "decimal", options.decimal), ("Order of dates", "dates", options.dates))
    for label, option, value in answered:
        if value:
            yield menu(options, label, option, value, {"": "as the file shows", value: value})


def rows_to_show(fit: Fit, grid: Grid, table: Table) -> list[int]:
    """Of a long table, the two ends, and the first rows that are skipped or in question."""
    top_line = min([table.lines[0], *fit.skipped])
    indices = range(bisect_right(grid.lines, top_line) - 1, len(grid.rows))
    if len(indices) <= WHOLE_TABLE:
        return list(indices)
    in_question = fit.selection.lines_of(fit.odd_rows.points) if fit.selection and fit.odd_rows else []
    marked = [*in_question[:MOST_MARKED_ROWS], *sorted(fit.skipped)[:MOST_MARKED_ROWS]]
    return sorted(
        {*indices[:FIRST_ROWS], *indices[-LAST_ROWS:], *(bisect_right(grid.lines, n) - 1 for n in marked)}
    )


def as_read(fit: Fit, grid: Grid, table: Table) -> Iterator[Part]:
    options, skipped = fit.options, fit.skipped
    roles = {fit.selection.x: "x", fit.selection.y: "y"} if fit.selection else {}
    filled = [column for column in table.columns if column.sample or column in roles]
    columns = [column for n, column in enumerate(filled) if n < MOST_COLUMNS or column in roles]
    rows = []
    for index in rows_to_show(fit, grid, table):
        line, cells = grid.lines[index], [cell_at(grid.rows[index], column.place) for column in columns]
        why = shown(skipped.get(line, ""), 100)
        row: Part = {"line": line, "cells": [shown(as_text(cell), 24) for cell in cells], "why": why}
        if line in options.skip:
            row["button"] = button(options, Answer("put back", {"keep": str(line)}))
        elif not why:
            row["button"] = button(options, Answer("leave out", {"skip": str(line)}))
        if not is_empty(cells):
            rows.append(row)
    headings = [{"name": shown(column.name, 24), "role": roles.get(column, "")} for column in columns]
    yield {"sheet": {"columns": headings, "rows": rows}}
    yield {"option": "skip", "label": "Leave out lines", "value": as_ranges(options.skip)}
    if roles and (unused := [column.name for column in filled if column not in roles]):
        yield {"text": f"Not used: {shown(', '.join(unused), 300)}."}


def how_it_was_read(fit: Fit) -> Iterator[Part]:
    if fit.grid:
        yield {"heading": "How it was read"}
        if fit.refusal and fit.notes:
            yield {"text": " ".join(fit.notes)}
        yield from menus(fit, fit.grid)
    if fit.grid and fit.table:
        yield from as_read(fit, fit.grid, fit.table)
    if not fit.is_sideways:  # There, the numbers count columns, which an edit does not move in this way.
        yield {"line_options": ["header", "skip", "keep"]}
