"""A workbook is fitted as its owner sees it."""

import io
import re
import zipfile
from datetime import date, time, timedelta

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

RIDES = [("km", "price"), (1, 3), (2, 5), (4, 9), (5, 11)]
OLD_RIDES = [("km", "price"), (1, 9), (2, 8), (4, 6)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def with_results(data, *results):
    """Stores a result with each formula, as a spreadsheet does."""
    results, packed = iter(results), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            new.writestr(
                name,
                re.sub(
                    r"</f><v ?(/>|></v>)", lambda _: f"</f><v>{next(results)}</v>", old.read(name).decode()
                ),
            )
    return packed.getvalue()


def test_it_gives_its_first_table_or_the_sheet_that_is_named_and_says_which(fit):
    days = [(date(2026, 3, day), 1.125 * day) for day in (1, 2, 5)]
    book = saved(workbook(Notes=[["Read me"]], Rides=[["Taxi"], [], *RIDES], Days=days))
    assert fit(book, "--json").w == 2 and 'Read the sheet "Rides".' in fit(book).out
    assert fit(book, "--json", "--sheet=Days").w == pytest.approx(1.125)
    assert "Choose: Notes, Rides, Days" in fit(book, "--sheet=Day").err
    assert 'sheet "Notes": ' in fit(book, "--sheet=Notes").err


@given(
    st.lists(st.integers(1000, 999_999), min_size=3, max_size=8, unique=True),
    st.sampled_from(["7,5%", "1.000,5", "2,5", "1,234.5"]),
    st.sampled_from([[], ["--decimal=comma"], ["--decimal=point"]]),
)
def test_a_number_is_never_read_again_from_text(fit, thousandths, neighbour, options):
    xs = [n / 1000 for n in thousandths]
    book = saved(workbook(Shop=[("kg", "price", "tax"), *((x, n, neighbour) for n, x in enumerate(xs))]))
    result = fit(book, "--json", "--x=kg", "--y=price", "--keep=1-9", *options)
    assert result.w == pytest.approx(np.polyfit(xs, range(len(xs)), 1)[0], abs=1e-9)


def test_a_number_stored_as_text_is_read_or_asked_about(fit):
    assert fit(saved(workbook(A=[*RIDES, ("3", "7,0")])), "--json").rows == 5
    assert "1,125 is ambiguous" in fit(saved(workbook(A=[*RIDES, ("1,125", 3.25)]))).err


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_not_read(fit, state):
    book = workbook(Old=OLD_RIDES, New=RIDES)
    book["Old"].sheet_state = state
    assert fit(saved(book), "--json").w == 2
    assert 'no visible sheet is named "Old". Choose: New.' in fit(saved(book), "--sheet=Old").err


def test_hidden_rows_and_columns_are_left_out_and_named_and_the_rest_keep_their_numbers(fit):
    rows = [
        ("km", "old", "older", "price"),
        (1, 9, 9, 3),
        (3, 8, 7, 8),
        (2, 7, 5, 5),
        (4, 1, 2, 9),
        (6, 0, 0, 99),
    ]
    book = workbook(A=rows)
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.active.row_dimensions[3].hidden = True
    result = fit(saved(book), "--json", "--skip=6")
    assert (result.y, result.w, result.rows) == ("price", pytest.approx(2), 3)
    assert result.notes[1:] == ["Hidden rows are left out: 3.", "Hidden columns are left out: B, C."]
    assert fit(saved(book), "--json", "--skip=6", "--y=4").w == result.w
    assert fit(saved(book), "--y=2").status == 2


def test_a_merged_cell_belongs_to_each_of_its_rows_and_only_to_its_first_column(fit):
    book = workbook(
        A=[("dose", None, "growth"), *[(dose, None, 2 * dose + n) for dose in (10, 20) for n in (0, 3, 6)]]
    )
    for cells in ("A1:B1", "A2:B4", "A5:B7"):
        book.active.merge_cells(cells)
    result = fit(saved(book), "--json")
    assert (result.w, result.b, result.rows) == (2, 3, 6)


def test_a_row_that_is_merged_all_the_way_across_counts_once(fit):
    book = workbook(A=[("km", "price"), (1, 3), (), (2, 5), (3, 8)])
    for cells in ("A2:A3", "B2:B3"):
        book.active.merge_cells(cells)
    assert fit(saved(book), "--json").rows == 3


@pytest.mark.parametrize("style", ["0%", "0.0%", "[Red]0.0 %"])
def test_a_percentage_is_typed_and_shown_as_its_owner_sees_it(fit, style):
    book = workbook(A=[("off", "sales"), (0.1, 15), (0.2, 25), ("30%", 35), (0.4, 45)])
    for (cell,) in book.active["A2:A5"]:
        cell.number_format = style
    assert fit(saved(book), "--json").w == pytest.approx(100)
    assert "At 25%, the line predicts 30 for sales.\n" in fit(saved(book), "--at=25%").out
    assert "outside your data (10% to 40%)" in fit(saved(book), "--at=50%").out
    assert 'Cannot read "25". Type it like 40%.' in fit(saved(book), "--at=25").out


def test_a_percent_sign_in_quotes_scales_nothing(fit):
    book = workbook(A=RIDES)
    for (cell,) in book.active["A2:A5"]:
        cell.number_format = '0"%"'
    assert "At 3, the line predicts 7 " in fit(saved(book), "--at=3").out


@pytest.mark.parametrize(
    "times", [[time(0, 30), time(1), time(2, 15)], [timedelta(hours=hours) for hours in (0.5, 1, 2.25)]]
)
def test_times_count_in_hours(fit, times):
    book = saved(workbook(A=[("walk", "km"), *zip(times, (2, 4, 9))]))
    printed = fit(book, "--at=1:30").out
    assert printed.startswith("km = 4 * walk (in hours) + 0") and "predicts 6 for km" in printed


def test_a_formula_needs_its_stored_result(fit):
    rows = [("hours", "marks", "age"), *((n, f"=A{n + 1}*5", 15 + n % 2) for n in (1, 2, 3))]
    book = saved(workbook(A=rows))
    assert fit(with_results(book, 5, 10, 15), "--json", "--x=hours").w == pytest.approx(5)
    for unsaved in (book, with_results(book, 0, 0, 0)):
        assert "Open the workbook in a spreadsheet, and save it." in fit(unsaved).err
    assert fit(book, "--json", "--x=hours", "--y=age").rows == 3


def test_formatting_alone_does_not_make_a_sheet_large(fit):
    book = workbook(A=RIDES)
    book.active["XFD1000000"].number_format = "0%"
    assert fit(saved(book), "--json").w == 2
    book.active["XFD1000000"] = 1
    assert "reaches cell XFD1000000" in fit(saved(book)).err


@pytest.mark.parametrize(
    ("part", "size", "cause"),
    [
        ("xl/worksheets/sheet1.xml", 61_000_000, "over 60 MB unpacked"),
        ("content.xml", 1, "not an .xlsx workbook"),
    ],
)
def test_another_zip_file_is_refused_before_it_is_read(fit, part, size, cause):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr(part, b" " * size)
    assert cause in fit(packed.getvalue()).err
