"""The stages from a file to a line, in order."""

from fitter.cells import is_empty
from fitter.columns import choose_columns
from fitter.equation import equation
from fitter.files import read_grid
from fitter.grid import Grid
from fitter.line import LeastSquares, least_squares
from fitter.odd_rows import OddRows, find_odd_rows
from fitter.options import Options
from fitter.orientation import lies_on_its_side
from fitter.points import Points, read_points
from fitter.refusal import Refusal, and_the_others, fit_anyway, leave_out, shown
from fitter.selection import Selection
from fitter.table import Table, table_in


class Fit:
    """It keeps the result of each stage that it got through, so that a question can show what was read."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.grid: Grid | None = None
        self.is_sideways = False
        self.table: Table | None = None
        self.selection: Selection | None = None
        self.points: Points | None = None
        self.line: LeastSquares | None = None
        self.odd_rows: OddRows | None = None
        self.refusal: Refusal | None = None
        try:
            self.run(options)
        except Refusal as refusal:
            self.refusal = refusal

    def run(self, options: Options) -> None:
        self.grid = read_grid(options.file, options.sheet)
        if options.sideways:
            self.is_sideways = options.sideways == "yes"
        else:
            self.is_sideways = lies_on_its_side(self.grid, [name for name in (options.x, options.y) if name])
        if self.is_sideways:
            self.grid = self.grid.turned()

        self.table = table_in(self.grid.without(options.skip - {options.header}), options.header)
        x, y, question_of_columns = choose_columns(self.table, options.x, options.y)
        self.selection = Selection(self.table, x, y)
        self.points = read_points(self.selection, options)
        if question_of_columns:
            raise question_of_columns
        xs, ys = self.points.x.values, self.points.y.values
        if min(xs) == max(xs):
            raise Refusal(
                f"{shown(x.name)} is the same in every row, so there is no slope. Choose an x that varies."
            )
        self.line = least_squares(xs, ys)

        self.odd_rows = find_odd_rows(self.selection, self.points, self.line, options.keep)
        if self.odd_rows:
            raise question_about(self.odd_rows, self.selection, self.line)

    @property
    def skipped(self) -> dict[int, str]:
        """Each line of the table that is not fitted, and why."""
        skipped = dict(self.selection.skipped) if self.selection else {}
        if self.grid and self.table and self.options.skip:
            for line, row in zip(self.grid.lines, self.grid.rows):
                if line in self.options.skip and line > self.table.header_line and not is_empty(row):
                    skipped[line] = "you left it out"
        return skipped

    @property
    def notes(self) -> list[str]:
        notes = list(self.grid.notes) if self.grid else []
        if self.is_sideways:
            notes.append("The table was turned on its side.")
        return notes


def question_about(odd: OddRows, selection: Selection, whole: LeastSquares) -> Refusal:
    lines = selection.lines_of(odd.points)
    them = "it" if len(lines) == 1 else "them"
    return Refusal(
        f"{selection.describe(odd.points[0])} {odd.reason}.{and_the_others(lines)} "
        f"With {them}, {equation(whole, 'x', 'y')}. Without, {equation(odd.line_without, 'x', 'y')}.",
        leave_out(lines),
        fit_anyway(lines),
    )
