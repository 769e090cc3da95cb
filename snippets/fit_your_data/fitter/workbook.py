"""Reads a workbook's sheet as its owner sees it."""

import io
from datetime import date, datetime, time
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum, load_workbook

from fitter.cells import Cell, Percent, UnsavedFormula, is_empty
from fitter.grid import SAMPLE_ROWS, Grid
from fitter.kinds import count_values
from fitter.refusal import Refusal, as_ranges, shown
from fitter.sheet_layout import Position, SheetLayout, WorkbookParts, column_letters

MOST_MEGABYTES_UNPACKED = 60
MILLION_CELLS = 5


def as_cell(value: object) -> Cell:
    match value:
        case bool():
            return str(value).upper()
        case float() | str() | datetime():
            return value
        case int():
            return float(value)
        case date():
            return datetime.combine(value, time())
        case time():
            return datetime.combine(date.min, value) - datetime.min
        case _:
            assert isinstance(value, Cell)
            return value


def fill_merged_cells(rows: list[list[Cell]], ranges: list[tuple[Position, Position]]) -> None:
    """A cell that spans several rows belongs to each of them that has something of its own."""
    filled = {index for index, row in enumerate(rows) if not is_empty(row)} if ranges else set()
    for (top, left), (bottom, right) in ranges:
        if top >= len(rows) or left >= len(rows[top]):
            continue
        value = rows[top][left]
        for index in filled.intersection(range(top, bottom + 1)):
            # The file may still hold what the other cells had before they were merged.
            covered = len(rows[index][left + 1 : right + 1])
            rows[index][left : right + 1] = [value, *[""] * covered]


def note_on_hidden(layout: SheetLayout) -> list[str]:
    lines = [n + 1 for n in layout.hidden_rows if n < layout.height]
    columns = [column_letters(n) for n in sorted(layout.hidden_columns) if n < layout.width]
    notes = []
    if lines:
        notes.append(f"Hidden rows are left out: {shown(as_ranges(lines))}.")
    if columns:
        notes.append(f"Hidden columns are left out: {shown(', '.join(columns))}.")
    return notes


def read_sheet(book: CalamineWorkbook, parts: WorkbookParts, name: str) -> Grid:
    layout = parts.layout_of(name)
    if layout.height * layout.width > MILLION_CELLS * 1_000_000:
        corner = f"{column_letters(layout.width - 1)}{layout.height}"
        raise Refusal(
            f'sheet "{shown(name)}" reaches cell {corner}. Keep under {MILLION_CELLS} million cells.'
        )
    sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    rows = [list(map(as_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
    rows += [[] for _ in range(layout.height - len(rows))]
    for row in rows:
        row += [""] * (layout.width - len(row))

    for index, place in layout.percentages:
        if isinstance(number := rows[index][place], float):
            rows[index][place] = Percent(number)
    for index, place in parts.unsaved_formulas(layout):
        rows[index][place] = UnsavedFormula()
    fill_merged_cells(rows, sheet.merged_cell_ranges)
    # A hidden column is emptied and not removed, so that the others keep their numbers.
    for place in layout.hidden_columns.intersection(range(layout.width)):
        for row in rows:
            row[place] = ""

    visible = [index for index in range(len(rows)) if index not in layout.hidden_rows]
    notes = [f'Read the sheet "{shown(name)}".', *note_on_hidden(layout)]
    return Grid([rows[n] for n in visible], [n + 1 for n in visible], sheet=name, notes=notes)


def holds_a_table(grid: Grid) -> bool:
    return sum(count_values(row) >= 2 for row in grid.rows[:SAMPLE_ROWS]) >= 2


def choose_sheet(data: bytes, wanted: str | None) -> Grid:
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MOST_MEGABYTES_UNPACKED * 1_000_000:
        raise Refusal(f"the workbook is over {MOST_MEGABYTES_UNPACKED} MB unpacked. Keep less.")
    if "xl/workbook.xml" not in archive.namelist():
        raise Refusal("this is not an .xlsx workbook. Save it as .xlsx or CSV.")
    book, parts = load_workbook(io.BytesIO(data)), WorkbookParts(archive)
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    ]
    if wanted and wanted not in names:
        raise Refusal(f'no visible sheet is named "{shown(wanted)}". Choose: {shown(", ".join(names), 200)}.')
    grids = []
    for name in [wanted] if wanted else names:
        grid = read_sheet(book, parts, name)
        grid.sheets = names
        if holds_a_table(grid):
            return grid
        grids.append(grid)
    return grids[0]


def read_workbook(data: bytes, sheet: str | None) -> Grid:
    try:
        return choose_sheet(data, sheet)
    except (Refusal, MemoryError):
        raise
    except Exception:  # Each layer of the format has errors of its own.
        raise Refusal("this workbook is damaged. Save it again as .xlsx.") from None
