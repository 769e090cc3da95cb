"""A file's cells, in rows, before anything is known of the table that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from fitter.cells import Row, cell_at, is_empty
from fitter.kinds import may_be_value
from fitter.refusal import Refusal

SAMPLE_ROWS = 200  # This many rows are enough to tell how a file is laid out.
SPACE, ALIGNED = " ", "  "  # Two separators. Aligned columns have two spaces or more between them.


@dataclass
class Grid:
    rows: Sequence[Row]
    lines: Sequence[int]  # Each row's number, as the file's owner would count it.
    separator: str = ""  # A workbook has none.
    sheet: str = ""
    sheets: Sequence[str] = ()
    notes: list[str] = field(default_factory=list)

    def top(self) -> dict[int, Row]:
        """The first rows that are not empty, by their index, with no empty cells at their ends."""
        filled = ((index, row) for index, row in enumerate(self.rows) if not is_empty(row))
        top = {index: trimmed(row) for index, row in islice(filled, SAMPLE_ROWS)}
        if not top:
            raise Refusal("the file is empty. It needs two columns of numbers.")
        return top

    def without(self, lines: set[int]) -> "Grid":
        """Rows of nothing but words stay, since they may hold the columns' names."""
        if not lines:
            return self
        kept = [
            index
            for index, line in enumerate(self.lines)
            if line not in lines or not any(map(may_be_value, self.rows[index]))
        ]
        return replace(self, rows=[self.rows[n] for n in kept], lines=[self.lines[n] for n in kept])

    def turned(self) -> "Grid":
        """Each long row becomes a column. Short ones are titles and notes."""
        top = self.top().values()
        longest = max(map(len, top))
        long_rows = [row for row in top if 2 * len(row) > longest]
        rows = list(zip_longest(*long_rows, fillvalue=""))
        return replace(self, rows=rows, lines=range(1, len(rows) + 1))


def trimmed(row: Row) -> Row:
    cells = [cell_at(row, place) for place in range(len(row))]
    while cells and cells[-1] == "":
        cells.pop()
    return cells
