"""The programs that read a reader's file: fit.py beside pandas with scikit-learn, and lesson 7's."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path

import openpyxl

from benchmarks.pages import course_in_browser, seconds_until
from benchmarks.timing import ROOT, against, alone, median_of, peak_megabytes, seconds_of
from tests.support.browsers import ready

FIT = sys.executable, ROOT / "snippets/fit_your_data/fit.py"
USUAL = """import json, sys, pandas
from sklearn.linear_model import LinearRegression
read = pandas.read_excel if sys.argv[1].endswith(".xlsx") else pandas.read_csv
table = read(sys.argv[1], **json.loads(sys.argv[2])).dropna()
x, y = table.iloc[:, :1], table.iloc[:, 1]
model = LinearRegression().fit(x, y)
print(model.coef_, model.intercept_, model.score(x, y))
"""
# What pandas must be told, and fit.py finds out.
DIALECTS = {
    "plain": "{}",
    "European": '{"sep": ";", "decimal": ",", "thousands": "."}',
    "workbook": '{"engine": "calamine"}',  # its quickest
}
TABLES = [
    (100, "plain"),
    *((rows, dialect) for rows in (100_000, 1_000_000) for dialect in ("plain", "European")),
    *((rows, "workbook") for rows in (100, 100_000)),
    (1_200_000, "plain"),
]
LONGEST_PAUSE = """window.longest = 0;
const note = (task) => longest = Math.max(longest, task.duration);
new PerformanceObserver((tasks) => tasks.getEntries().forEach(note))
  .observe({ type: "longtask" })"""


def table(folder: Path, rows: int, dialect: str = "plain") -> Path:
    chance = random.Random(rows)
    xs = (chance.uniform(5, 22) for _ in range(rows))
    pairs = ((x, 1200 * x + chance.gauss(0, 3000)) for x in xs)
    if dialect == "plain":
        text = "a,b\n" + "".join(f"{x:.4f},{y:.2f}\n" for x, y in pairs)
    else:
        text = "a;b\n" + "".join(f"{x:.4f};{y:,.2f}\n" for x, y in pairs).translate(str.maketrans(",.", ".,"))
    (path := folder / f"{dialect}-{rows}.csv").write_text(text, encoding="utf-8")
    return path


def workbook(folder: Path, rows: int) -> Path:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    header, *lines = table(folder, rows).read_text(encoding="utf-8").split()
    sheet.append(header.split(","))
    for line in lines:
        sheet.append([float(cell) for cell in line.split(",")])
    book.save(path := folder / f"{rows}.xlsx")
    return path


def side_by_side(file: Path, dialect: str) -> tuple[float, float]:
    ours = median_of(5, lambda: seconds_of(*FIT, file))
    return ours, median_of(5, lambda: seconds_of(sys.executable, "-c", USUAL, file, DIALECTS[dialect]))


def measure(folder: Path) -> Iterator[str]:
    for rows, dialect in TABLES:
        file = workbook(folder, rows) if dialect == "workbook" else table(folder, rows, dialect)
        yield against(f"fit.py, {rows:,} {dialect} rows", *side_by_side(file, dialect), 2)
    files = [table(folder, rows) for rows in (110_000, 1_100_000)]
    small, large = (seconds_of(*FIT, file) for file in files)
    yield alone("fit.py, 110,000 to 1,100,000 rows (18 MB): time grows", large / small, 10, "times")
    small, large = (peak_megabytes(*FIT, file)["RSS"] for file in files)
    yield alone("the same: memory grows", large / small, 10, "times")

    lesson = sys.executable, ROOT / "snippets/data_from_a_file/learn.py"
    yield alone("lesson 7's program, 97 rows", median_of(5, lambda: seconds_of(*lesson)), 0.5)
    fewer, more = (seconds_of(*lesson, table(folder, rows)) for rows in (10_000, 100_000))
    yield alone("lesson 7's program, 100,000 rows", more)
    yield alone("the same, from 10,000 rows: time grows", more / fewer, unit="times")

    with course_in_browser(folder) as (browser, origin):
        page = browser.new_page()
        page.goto(f"{origin}/site/fit-your-data/")
        tool = ready(page, ".tool")
        page.evaluate(LONGEST_PAUSE)
        for rows in (100, 100_000):
            page.get_by_label("Drop a file").set_input_files(table(folder, rows))
            # A press during this first fit would stop it, and start Python again.
            page.get_by_text(f"Used {rows:,} rows").wait_for()
            seconds = median_of(5, lambda: seconds_until(tool, "[role=status]", "="))
            yield alone(f"Fit in the page, {rows:,} rows, Python loaded", seconds)
        yield alone(
            "the page's longest pause meanwhile (0 is under 50 ms)", page.evaluate("longest") / 1000, 0.1
        )
