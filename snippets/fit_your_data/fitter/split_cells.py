"""Asks about rows in which the separator may have split a cell: a comma in a number, or a space in a name."""

from fitter.grid import ALIGNED, SPACE
from fitter.kinds import count_values, is_value
from fitter.refusal import Answer, Refusal, and_the_others, fit_anyway, leave_out
from fitter.selection import Selection


def ask_about_uneven_rows(selection: Selection, keep: set[int]) -> None:
    table = selection.table
    if table.separator not in (",", SPACE, ALIGNED):
        return
    # Headings may hold spaces, so only between commas do they show how long a row should be.
    header = [table.row_above] if table.header_line and table.separator == "," else []
    if len({length for length in map(len, [*header, *table.rows]) if length > 1}) <= 1:
        return
    rows = {index: row for index, row in enumerate(table.rows) if count_values(row) >= 2}
    shortest = min(map(len, [*header, *rows.values()]), default=0)
    longer = [index for index, row in rows.items() if any(map(is_value, row[shortest:]))]
    if table.separator != "," and 2 * len(longer) > len(rows):
        odd, fault = sorted(rows.keys() - longer), "lacks a cell"
    else:
        odd, fault = longer, "has an extra cell"
    if odd := [index for index in odd if table.lines[index] not in keep]:
        lines = [table.lines[index] for index in odd]
        answers = [leave_out(lines), fit_anyway(lines)] if len(odd) < len(rows) else [fit_anyway(lines)]
        raise Refusal(
            f"{selection.describe_row(odd[0])} {fault}.{and_the_others(lines)} "
            "If a cell holds a comma or a space, or is empty, put it in quotes.",
            *answers,
        )


def ask_if_one_column(selection: Selection) -> None:
    table = selection.table
    under_one_heading = not table.header_line and len(table.row_above) == 1 and len(table.columns) == 2
    are_whole = all(map(str.isdecimal, selection.x.texts + selection.y.texts))
    if table.separator == "," and under_one_heading and are_whole:
        raise Refusal(
            f"{selection.describe(0)} is under one heading, so it may be one number with a decimal comma.",
            Answer("take it for two", {"header": "0"}),
        )
