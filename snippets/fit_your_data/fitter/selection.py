"""Takes the rows that have both an x and a y. A row is skipped only if it plainly lacks one."""

from itertools import compress
from operator import and_, not_

from fitter.cells import Cell, as_text, cell_at, is_empty
from fitter.kinds import Kind, is_text, kind_of, may_be_value
from fitter.refusal import shown
from fitter.table import Column, Table


class Selection:
    def __init__(self, table: Table, x: Column, y: Column) -> None:
        self.table, self.x, self.y = table, x, y
        xs, ys = x.cells(table.rows), y.cells(table.rows)
        has_both = list(map(and_, map(may_be_value, xs), map(may_be_value, ys)))
        self.indices = list(compress(range(len(has_both)), has_both))  # Each point's row, in the table.
        self.cells = {x: list(compress(xs, has_both)), y: list(compress(ys, has_both))}
        self.skipped: dict[int, str] = {}  # Each other line that is not empty, and why.
        for index in compress(range(len(has_both)), map(not_, has_both)):
            if not is_empty(table.rows[index]):
                column, cell = (y, ys[index]) if may_be_value(xs[index]) else (x, xs[index])
                why = "is missing" if kind_of(cell) is Kind.MISSING else f"is not a {column.kind.value}"
                self.skipped[table.lines[index]] = f"{column.name} {why}"

    def cells_of(self, column: Column) -> list[Cell]:
        if column not in self.cells:
            self.cells[column] = column.cells(self.table.rows[index] for index in self.indices)
        return self.cells[column]

    def lines_of(self, points: list[int]) -> list[int]:
        return [self.table.lines[self.indices[point]] for point in points]

    def describe(self, point: int) -> str:
        return self.describe_row(self.indices[point])

    def describe_row(self, index: int) -> str:
        """Its line, its label if it has one, and its x and y."""
        row = self.table.rows[index]
        label = [cell for cell in row[: min(self.x.place, self.y.place)] if is_text(cell)][-1:]
        cells = [*label, cell_at(row, self.x.place), cell_at(row, self.y.place)]
        return f"line {self.table.lines[index]} ({', '.join(shown(as_text(cell), 24) for cell in cells)})"
