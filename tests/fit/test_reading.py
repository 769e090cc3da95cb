import csv
import io
import re
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def assert_fits(result, xs, ys):
    assert result.status == 0, result.err
    assert result.rows == len(xs)
    assert (result.w, result.b) == pytest.approx(tuple(np.polyfit(xs, ys, 1)), rel=1e-6, abs=1e-4)


SPELLINGS = {
    "plain": lambda n: f"{n:.2f}",
    "thousands": lambda n: f"{n:,.2f}",
    "dollars": lambda n: f"{'-' * (n < 0)}${abs(n):,.2f}",
    "accounts": lambda n: f"({-n:,.2f})" if n < 0 else f"{n:,.2f}",
    "comma": lambda n: f"{n:.2f}".replace(".", ","),
    "euros": lambda n: f"{n:,.2f}\xa0€".translate(str.maketrans(",.", ".,")),
    "french": lambda n: f"{n:,.2f}".translate(str.maketrans(",.", "\xa0,")),
    "scientific": lambda n: f"{n:.8E}",
}
cents = st.integers(-(10**8), 10**8).map(lambda n: n / 100)


@settings(max_examples=400)
@given(
    rows=st.lists(st.tuples(cents, cents), min_size=2, max_size=12, unique_by=lambda row: row[0] // 10),
    separator=st.sampled_from(",;\t "),
    spelling=st.sampled_from(list(SPELLINGS)),
    header=st.sampled_from([None, ("Größe", "Preis"), ("größe (m²)", "prix en €"), ("área", "coût")]),
    title=st.sampled_from(["", "Sales", "Sales in 2026", "Made by me, for you"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    extras=st.sets(st.sampled_from(["empty rows", "trailing", "quotes", "labels"])),
)
def test_every_dialect_gives_the_same_numbers_back(
    fit, rows, separator, spelling, header, title, encoding, ending, extras
):
    table = [list(map(SPELLINGS[spelling], row)) + ["a b"] * ("labels" in extras) for row in rows]
    table[:0] = [[*header, *["note"] * ("labels" in extras)]] if header else []
    file = io.StringIO(title + ending, newline="")
    file.seek(0, io.SEEK_END)
    for row in table:
        if separator == " ":
            file.write("  ".join(cell.rjust(16) for cell in row) + ending)
        else:
            quoting = csv.QUOTE_ALL if "quotes" in extras else csv.QUOTE_MINIMAL
            writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=ending)
            writer.writerow(row + [""] * ("trailing" in extras))
        file.write((separator + ending) * ("empty rows" in extras))
    result = fit(file.getvalue().encode(encoding), "--json", "--keep=1-99")  # random rows can be far out
    assert_fits(result, *zip(*rows))
    assert result.skipped == 0
    # Two words are too few to tell one legacy encoding from another every time.
    if header and encoding != "cp1252":
        assert (result.x, result.y) == header


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Y,X\n5,1\n7,2\n12,4", ("X", "Y")),
        ("y,size\n5,1\n7,2\n12,4", ("size", "y")),
        (",km,price\n0,1,5\n1,2,7\n2,4,12", ("km", "price")),
        (",km,price\n3,1,5\n9,2,7\n11,4,12", ("km", "price")),
        (",0,1\n0,1,5\n1,2,7\n2,4,12", ("0", "1")),
        ('"km" "price"\n"1" 1 5\n"2" 2 7\n"3" 4 12', ("km", "price")),
        ("town,km,price,tip\nNew York,1,5,0\nRome,2,7,1\nOslo,4,12,0", ("km", "price")),
        (
            "town      km so far  price\nNew York  1          5\nRome      2   7\nOslo  4  12",
            ("km so far", "price"),
        ),
        ("#Rides\n#km | price\n1 5\n2 7\n4 12", ("#km", "price")),
        ("km so far price\n1 5\n2 7\n4 12", ("column 1", "column 2")),
        ("> print(rides)\n   km price\n1   1     5\n2   2     7\n3   4    12", ("km", "price")),
        ("km\tprice\n1\t1\t5\n2\t2\t7\n3\t4\t12", ("km", "price")),
        ('note,id,km,price\n"ok",1,1,5\n"redo\n3,4,12",2,2,7\n"",3,4,12', ("km", "price")),
        ("km\tprice\n1[1]\t5.–\n2\t7*\n4\t12,-", ("km", "price")),
        ("km\tprice\n1\t%5\n2\t%7\n4\t%12", ("km", "price")),
        ("km = [1, 2, 4]\nprice = np.array([5, 7, 12])", ("km", "price")),
        ("address,km,price\n9 High Street,1,5\n12 Mill Lane,2,7\n3 The Green,4,12", ("km", "price")),
        ("No. of km,price,tip\n1,5,0\n4,12,1\n2,7,3", ("No. of km", "price")),
        ("# km price\n1 5\n2 7\n4 12", ("km", "price")),
        ("sep=;\nkm;price\n1;5\n2;7\n4;12", ("km", "price")),
        ("km, price\n1, 5\n2, 7\n4, 12\n", ("km", "price")),
        ('"km\nso far",price\n1,5\n2,7\n4,12', ("km so far", "price")),
        ("Exported,2026-01-02,14\nkm,price\n1,5\n2,7\n4,12", ("km", "price")),
        ("a,a\n1,5\n2,7\n4,12", ("a", "a (2)")),
        ("Country,2010,2020\nA,1,5\nB,2,7\nC,4,12", ("2010", "2020")),
        ("People, in millions\n,2010,2020\nA,1,5\nB,2,7\nC,4,12", ("2010", "2020")),
        ("0,1\n1.0,5.0\n2.0,7.0\n4.0,12.0", ("0", "1")),
        (",Unnamed: 0,km,price\n0,3,1,5\n1,8,2,7\n2,9,4,12", ("km", "price")),
        ("    km  price\n12   1      5\n3    2      7\n40   4     12", ("km", "price")),
        (
            "           km  price\nDatsun 710   1     5\nValiant 2    2     7\nDuster 360   4    12",
            ("km", "price"),
        ),
        ("| km | price |\n|---:|:---:|\n| 1 | 5 |\n| 2 | 7 |\n| 4 | 12 |", ("km", "price")),
        ("km,price,,,\n1,5,,slope,2.4\n2,7,,intercept,2.5\n4,12,,,", ("km", "price")),
        ("km\t\tprice\n1\t\t5\n2\t7\n4\t\t12", ("km", "price")),
        ("km,\tprice\n1,\t5\n2,\t7\n4,\t12", ("km", "price")),
        ("\tkm price\n\t1 5\n\t2 7\n\t4 12", ("km", "price")),
        ("km\theat\n1 km\t5°C\n2 km\t7°C\n4 km\t12°C", ("km", "heat")),
    ],
)
def test_the_columns_are_found(fit, text, names):
    result = fit(text, "--json")
    assert_fits(result, [1, 2, 4], [5, 7, 12])
    assert (result.x, result.y) == names


@pytest.mark.parametrize(
    ("text", "xs", "ys"),
    [
        ("name,born,left\nA,1990,2010\nB,1985,2005\nC,1970,1999", [1990, 1985, 1970], [2010, 2005, 1999]),
        ("0,1\n0.5,1.6\n1.5,4.2", [0, 0.5, 1.5], [1, 1.6, 4.2]),
        ("a\tb\tc\n1\t5\t\n2\t\t7\n4\t12\t", [1, 4], [5, 12]),
        ("Date,Time,km\n2026-01-01,0:45,5\n2026-01-03,1:30,9", [0, 2], [5, 9]),
    ],
)
def test_data_that_only_looks_like_a_total_a_header_or_a_time_is_left_alone(fit, text, xs, ys):
    assert_fits(fit(text, "--json"), xs, ys)


@pytest.mark.parametrize("header", ["Date,Time,Temp\n", ""])
def test_a_time_of_day_joins_its_date(fit, header):
    rows = "2026-01-14,09:00,20\n2026-01-14,21:00,21\n2026-01-15,09:00,25"
    assert_fits(fit(header + rows, "--json"), [0, 0.5, 1], [20, 21, 25])


def test_months_that_look_like_numbers_need_a_heading(fit):
    rows = "\n11.2025,1\n12.2025,2\n01.2026,4"
    assert_fits(fit("Month,sales" + rows, "--json"), [0, 30, 61], [1, 2, 4])
    assert_fits(fit("rate,sales" + rows, "--json"), [11.2025, 12.2025, 1.2026], [1, 2, 4])


def test_a_time_zone_is_taken_off(fit):
    rows = "2026/03/28 9:00:00 PM GMT+1,0\n2026/03/29 10:00:00 AM GMT+2,1"
    assert fit(rows, "--json").w == pytest.approx(2)


def test_a_count_is_dropped_only_when_it_numbers_the_rows_of_two_other_columns(fit):
    assert "Not used: column 1." in fit(",km,price\n0,1,5\n1,2,7\n2,4,12").out
    assert_fits(fit(",price\n0,5\n1,7\n2,12", "--json"), [0, 1, 2], [5, 7, 12])


@pytest.mark.parametrize(
    ("text", "doubt", "pairs"),
    [
        (
            "trial,mass,stretch\n1,5,1\n2,7,4\n3,12,6",
            "may only number the rows",
            ["trial mass", "mass stretch"],
        ),
        (
            "t,heat,t,heat\n0,5,30,9\n10,6,40,11\n20,8,50,12\n25,8,55,14",
            "same heading",
            ["t heat", "t (3) heat (4)"],
        ),
        ("月,heat,sales\n1月,5,1\n2月,7,4\n3月,12,6", "may only number the rows", ["月 heat", "heat sales"]),
        ("lap,heat,wind\n1:05,5,1\n1:20,7,4\n1:10,12,6", "holds times", ["lap heat", "heat wind"]),
        ("rate,a,b\n7,1,2\n9,3,3\n,4,7\n,6,9\n,8,9", "is mostly empty", ["rate a", "a b"]),
    ],
)
def test_a_first_column_that_may_not_be_meant_is_asked_about(fit, text, doubt, pairs):
    asked = fit(text)
    assert doubt in asked.err
    answered = [fit(text, "--json", *answer) for answer in asked.answers]
    assert [f"{result.x} {result.y}" for result in answered] == pairs


def test_a_column_may_be_named_by_any_of_its_headings(fit):
    text = "Title,Bus fares,Rail fares\nCode,BF01,RF01\n2018,5,1\n2019,7,2\n2020,12,4"
    assert_fits(fit(text, "--json", "--x=rail fares", "--y=BF01"), [1, 2, 4], [5, 7, 12])


def test_names_that_label_the_rows_turn_the_table(fit):
    text = "day,Mon,Tue,Wed\nkm,1,2,4\nrain,0,3,1\nprice,5,7,12\ntip,1,0,1"
    assert_fits(fit(text, "--json", "--x=km", "--y=price"), [1, 2, 4], [5, 7, 12])


def test_a_time_counts_in_its_first_part(fit):
    assert fit("walk,km\n0:30,2\n1:00,4\n1:45,7").out.startswith("km = 4 * walk (1:30 is 1.5) + 0")
    assert fit("at,n\n11:00 AM,0\n12:30 PM,3\n1:00 PM,4").out.startswith("n = 2 * at (in hours) - 22")


@pytest.mark.parametrize(
    "stray",
    ["2018 Q1;3", "3;1,5 kg", "3.5;1.000,5", "1,5;7,5", "2026-01-01;8", "3;$4", "Year;Sales;2;4;5;6;7;8"],
)
def test_a_row_that_is_left_out_has_no_say(fit, stray):
    rows = ["1.5;1.125", "2.5;2.375", "4.5;4.875"]
    text = "\n".join(["a;b", rows[0], *[stray] * 9, *rows[1:]])
    assert_fits(fit(text, "--json", "--skip=3-11"), [1.5, 2.5, 4.5], [1.125, 2.375, 4.875])


def test_nor_has_a_row_that_lacks_a_number(fit):
    assert "1.125 is ambiguous" in fit("a;b\n1;1.125\n2;2.375\n;7,5\n4;4.875").err
    assert fit("day,n\n2026-01-01,\n2026-01-02,5\n2026-01-03,7", "--json").b == 5


def test_columns_are_chosen_by_name_in_any_case_or_by_number(fit):
    assert_fits(fit("A,B,C\n5,0,1\n7,1,2\n12,0,4", "--json", "--x", "c", "--y", "1"), [1, 2, 4], [5, 7, 12])


def test_a_row_with_a_missing_cell_is_skipped_counted_and_shown(fit):
    text = "km,price\n3,\n1,5\n,9\n2,7\n8,NA\n4,12\n9,nan\n6,absent\n5,#DIV/0!\n7"
    assert_fits(result := fit(text, "--json"), [1, 2, 4], [5, 7, 12])
    assert result.skipped == 7
    assert re.search(r"9 +6 +absent +skipped: price is not a number", fit(text).out)


@pytest.mark.parametrize(
    ("text", "ys"),
    [
        ("a\tb\n1\t1,234\n2\t2,5\n4\t9", [1.234, 2.5, 9]),
        ("a\tb\n1\t1,234\n2\t2,500,000\n4\t9", [1234, 2500000, 9]),
        ("a\tb\n1\t$1,234\n2\t$2,500\n4\t$9", [1234, 2500, 9]),
        ("a;b\n1,0;1.234\n2;2.500\n4;9", [1234, 2500, 9]),
        ("a;b\n1.0;1.234\n2;2.500\n4;9", [1.234, 2.5, 9]),
        ("a,b\n1,1.234\n2,2.500\n4,9", [1.234, 2.5, 9]),
        ("a,b\n1, $(30.00)\n2, $-  \n4, $45.00", [-30, 0, 45]),
        ("a;b\n1;12,-\n2;14,50\n4;20,-", [12, 14.5, 20]),
        ("a;b\n1;0,234\n2;−2,500\n4;12", [0.234, -2.5, 12]),
    ],
)
def test_other_cells_settle_what_a_mark_means(fit, text, ys):
    assert_fits(fit(text, "--json"), [1, 2, 4], ys)


@pytest.mark.parametrize(
    "spelling",
    [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%d/%m/%Y",
        "%m/%d/%y",
        "%d.%m.%Y",
        "%d %b %Y",
        '"%B %d, %Y"',
        "%d-%b-%y",
        "%Y-%m-%d 09:30",
        "%Y-%m-%d 09:30:00 UTC",
        "%m/%d/%Y\u202f9:30\u202fAM",
        "%Y%m%d",
        "%d%b%Y",
        "%Y年%m月%d日",
    ],
)
def test_dates_give_a_slope_per_day(fit, spelling):
    days = [0, 3, 20, 45]
    rows = (f"{date(2026, 2, 1) + timedelta(day):{spelling}},{2 * day + 7}" for day in days)
    assert_fits(fit("day,sales\n" + "\n".join(rows), "--json"), days, [2 * day + 7 for day in days])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        ("km,price\n", "no rows"),
        ("km,price\n1,2\n", "at least two"),
        ("km,price\n3,2\n3,5\n", "km is the same in every row"),
        ("km\n3\n4\n", "two columns of numbers"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a table"),
        pytest.param(b"1,2\n3,4\n" * 2_500_001, "over 20 MB", id="large"),
        ("a\tb\n1\t1,234\n2\t2,500\n", "line 2 (1, 1,234): 1,234 is ambiguous"),
        ("a;b\n1;1.234\n2;2.500\n", "1.234 is ambiguous"),
        ("a\tb\n1\t950\n2\t1.200\n", "line 3 (2, 1.200): 1.200 is ambiguous"),
        ("a,b\n1,2.400 €\n2,1.200 €\n", "To read it as 2400, pass --decimal comma"),
        ("a,b\n15-Jan-65,1\n15-Jan-80,2\n", "write the years with four digits"),
        (
            "1,1\n2,3\n4,4\n7,8",
            "line 4 (7, 8) is far from the rest. With it, y = 1.09524 * x + 0.166667.",
        ),
        ("a,b\n1,12%\n2,0.15\n", 'line 3 (2, 0.15) has "0.15" in a column of numbers like "12%"'),
        ("a,b\n1,950\n2,980\n3,1.2K\n", 'line 4 (3, 1.2K) has "1.2K" in a column of numbers like "950"'),
        ("a,b\n40,8000万\n50,9000万\n60,1亿\n", "Write the whole column in one unit"),
        ("a,b\n1,58:30\n2,59:10\n3,1:02:10\n", "Write the whole column in one unit"),
        ("a,b\n1,5\n2,7\n3,<0.5\n", 'line 4 (3, <0.5) has "<0.5", which cannot be read as a number'),
        ("a,b,c\n1-5,5,1\n6-9,7,2\n", 'has "1-5", which cannot be read'),
        ('a,b\n1,"1,789"\n2,"1,812"\n', "1,789 is ambiguous"),
        ('a,b,c\n1.125,3,"7,5"\n2.375,5,"7,5"\n', "1.125 is ambiguous"),
        ("town km price\nRome 1 5\nNew York 2 7\nOslo 4 12\n", "line 3 (New, York, 2) has an extra cell"),
        ("a,b\n1,5,2,7\n2,5,3,1\n3,5,4,4\n4,5,6,1\n", "line 2 (1, 5) has an extra cell"),
        ("a,b\n1,5\n2,7\n\nyear,cost\n2020,500\n", "line 6 (2020, 500) starts a second table"),
        ("a\tb\n1\t950 g\n2\t1.2 kg\n", "in one unit"),
        ("a,b\n03/04/2026,1\n05/04/2026,2\n", "To read 4 March 2026, pass --dates month-first"),
        ("a,b\n13/04/2026,1\n04/14/2026,2\n05/04/2026,3\n", "no one order suits all the dates"),
        ("a,b\n1,2\n3,1,200\n", "line 3 (3, 1) has an extra cell"),
        ("1,2\n2,900\n3,1,200\n", "line 3 (3, 1) has an extra cell"),
        pytest.param(
            "a,b\n" + "1,2\n" * 200 + '3,"4\n5,6\n', "line 202: a quoted cell runs over", id="quote"
        ),
        ("a,b\n1,$2\n2,€3\n", 'line 3 (2, €3) has "€3" in a column of numbers like "$2"'),
        ("a,b\n1,1e200\n2,3\n", "too large"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(fit, content, cause):
    result = fit(content, "--json")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_the_reader_can_settle_what_is_ambiguous(fit):
    assert fit("a\tb\n1\t1,250\n2\t2,500\n", "--json", "--decimal=comma").w == 1.25
    assert fit('a,b\n1,"1,250"\n2,"2,500"\n', "--json", "--decimal=comma").w == 1.25
    assert fit("a,b\n03/04/2026,0\n05/04/2026,4\n", "--json", "--dates=day-first").w == 2


@settings(max_examples=500)
@given(
    st.text('0123456789,.;\t\n\n\n "-/e$xT:é\x1b', max_size=60),
    st.sampled_from(["--json", "--page", "--at=1"]),
)
def test_any_text_gets_an_answer_or_one_line(fit, text, option):
    result = fit(text, option)
    assert result.status == 0 or (result.status, result.err.count("\n")) == (2, 1)
    assert "\x1b" not in result.out + result.err and "NaN" not in result.out
