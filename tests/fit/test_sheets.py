"""Ordinary, awkward sheets. Those in sheets/ are made up and model-written."""

import json
import re
import runpy
from pathlib import Path

import numpy as np
import pytest

SHEETS = Path(__file__).with_name("sheets")
ADS, SALES = [10, 15, 20, 25, 30, 35], [520, 560, 575, 640, 650, 700]
SLOPE = np.polyfit(ADS, SALES, 1)[0]


def as_csv(*rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    ("name", "options", "slope"),
    [
        ("graded-average.csv", "--keep 3,6-7", 3.09953),
        ("years-as-header.csv", "--keep 3", 1.34313),
        ("on-its-side.csv", "", 7.5),
        ("leading-id.csv", "", 5.83333),
        ("ditto-marks.csv", "", 2.3),
        ("units-row.csv", "--x time", 2),
        ("excel-months.csv", "", 0.08439),
        ("lines-in-quotes.csv", "", 7.75824),
        ("spaces-then-tab.txt", "--x weight --y thirst", 0.00337),
        ("one-text-cell.csv", "", -0.42143),
        ("cyrillic-windows.csv", "--x 1", 91.8977),
    ],
)
def test_a_sheet_gives_its_line(fit, name, options, slope):
    assert fit((SHEETS / name).read_bytes(), "--json", *options.split()).w == pytest.approx(slope, abs=5e-5)


@pytest.mark.parametrize(
    ("name", "answer", "slope"),
    [
        ("autosum.csv", "--skip 8", 7.057142857),
        ("total-then-average.csv", "--skip 6-7", 5.7),
        ("missing-code.csv", "--skip 6", 0.1),
        ("dotted-thousands.csv", "--decimal comma", 25),
        ("year-first-dates.csv", "--dates year-first", -1),
        ("two-tables.csv", "--skip 7-9", 2),
        ("one-column.csv", "--header 0", None),
        ("unquoted-thousands.csv", "--keep 3-4", None),
    ],
)
def test_a_question_is_one_line_that_names_its_answer(fit, name, answer, slope):
    asked = fit((SHEETS / name).read_bytes())
    assert (asked.status, asked.err.count("\n")) == (2, 1) and f"pass {answer}." in asked.err
    answered = fit((SHEETS / name).read_bytes(), "--json", *answer.split())
    assert answered.status == 0 and slope in (None, round(answered.w, 9))


@pytest.mark.parametrize(
    ("heading", "encoding"),
    [
        ("Рост;Вес", "cp1251"),
        ("Długość;Wysokość", "cp1250"),
        ("Εμβαδόν;Τιμή", "cp1253"),
        ("Ağırlık;Yükseklik", "cp1254"),
        ("גובה;משקל", "cp1255"),
        ("身長;体重", "cp932"),
        ("面积;价格", "gbk"),
        ("Größe;Preis €", "cp1252"),
    ],
)
def test_a_legacy_encoding_keeps_its_headings(fit, heading, encoding):
    result = fit(f"{heading}\n30;3100\n42;4300\n55;5400\n".encode(encoding), "--json")
    assert f"{result.x};{result.y}" == heading


def test_pounds_from_excel_are_numbers_whichever_encoding_is_guessed(fit):
    assert fit("n,cost\n1,£3\n2,£5\n4,£9\n".encode("cp1252"), "--json").w == 2


def test_the_reader_can_name_the_header_leave_rows_out_and_put_them_back(fit):
    text = as_csv((1, 2), *zip(ADS, SALES), (135, 3645))
    result = fit(text, "--json", "--header=1", "--skip=8")
    assert (result.x, result.y, result.w) == ("1", "2", pytest.approx(SLOPE))
    assert fit(text, "--json", "--header=1", "--keep=8").rows == 7
    assert fit(text, "--json", "--skip=1,7-8").w == pytest.approx(np.polyfit(ADS[:-1], SALES[:-1], 1)[0])


def test_the_readers_word_on_marks_and_dates_is_final(fit):
    assert fit("a;b\n1;$1.200\n2;$2.400", "--json", "--decimal=comma").w == 1200
    assert fit("a;b\n1.1.2026;0\n1.2.2026;31", "--json").w == pytest.approx(1)
    assert fit("a;b\n1.1.2026;0\n1.2.2026;31", "--json", "--dates=month-first").w == pytest.approx(31)


def test_a_date_without_a_year_runs_over_the_new_year(fit):
    assert fit("day,n\n28-Dec,0\n31-Dec,3\n2-Jan,5", "--json").w == pytest.approx(1)


def test_a_long_quoted_cell_is_only_a_cell(fit):
    assert fit(f'x,y,note\n1,3,"{"word, " * 40_000}"\n2,5,\n4,9,', "--json").w == 2


def test_exact_data_shows_no_rounding_noise(fit):
    parts = json.loads(fit(as_csv(*((x / 10, 0.3 * (x / 10)) for x in range(1, 8))), "--page").out)
    assert parts[0]["answer"].endswith("+ 0") and sum("chart" in part for part in parts) == 1


def test_the_script_predicts_as_the_page_does_far_from_zero(fit, tmp_path, capsys):
    text = as_csv("xy", *((1_767_225_600 + 600 * n, y) for n, y in enumerate([17.3, 18.9, 19.2, 20.1])))
    (tmp_path / "my_fit.py").write_text(fit(text, "--script").out)
    runpy.run_path(str(tmp_path / "my_fit.py"))
    printed = capsys.readouterr().out
    w, b = map(float, re.fullmatch(r"y = (\S+) \* x - (\S+)\n", printed).groups())
    assert w * 1_767_227_400 - b == pytest.approx(20.18, abs=0.01)
