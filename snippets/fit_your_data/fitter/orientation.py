"""Says whether a table lies on its side, with each variable along a row."""

from fitter.cells import as_text
from fitter.grid import Grid
from fitter.kinds import count_values, is_text
from fitter.refusal import Answer, Refusal


def lies_on_its_side(grid: Grid, wanted_names: list[str]) -> bool:
    top = grid.top().values()
    rows = [[cell for cell in row if cell != ""] for row in top if count_values(row) >= 2]
    if len(rows) < 2:
        return False

    # The names that the reader asks for are either the rows' labels, or they are not.
    if names := {name.casefold() for name in wanted_names if not name.isdecimal()}:
        labels = {as_text(cell).casefold() for row in rows[1:] for cell in row[:2] if is_text(cell)}
        return bool(names & labels) and count_values(rows[-1]) > 2

    width = min(map(count_values, rows))
    is_labelled = all(is_text(row[0]) for row in rows)
    has_headings = any(len(row) >= width and not count_values(row) for row in top)
    if width <= len(rows) or (not is_labelled and (width <= 3 or (has_headings and len(rows) > 2))):
        return False
    is_far_wider = len(rows) == 2 or width > 2 * len(rows) + 1
    if is_far_wider and (is_labelled or len(rows) == len(top)):
        return True
    raise Refusal(
        "the table has more columns than rows, and may be on its side.",
        Answer("turn it", {"sideways": "yes"}),
        Answer("leave it as it is", {"sideways": "no"}),
    )
