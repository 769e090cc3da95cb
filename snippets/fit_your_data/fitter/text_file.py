"""Splits a text file into cells, in whichever way gives the best table."""

import csv
import io
import re
import sys
from collections import Counter
from itertools import islice
from math import inf

import chardet

from fitter.grid import ALIGNED, SAMPLE_ROWS, SPACE, Grid
from fitter.kinds import WIDEST_SAMPLE, count_values, is_value
from fitter.refusal import Refusal

SEPARATORS = ("\t", ";", ",", "|", ALIGNED, SPACE)
PYTHON_LIST = re.compile(r"^(\w+) *= *(?:\w+\.array\()?\[(.*)\]\)? *$")
QUOTED_CELL = re.compile(r'(^|[\t;,| ])"[^"]*"($|[\t;,| ])')
HALF_SPLIT_NUMBER = re.compile(r"\d[;,|\s]")
csv.field_size_limit(min(sys.maxsize, 2**31 - 1))


def split(lines: list[str], separator: str, quoting: str) -> Grid:
    if quoting == "whole lines":
        lines = [line[1:-1].replace('""', '"') for line in lines]
    if separator == ALIGNED:
        lines = [re.sub(r"\s\s+|\t", "\t", line.strip()) for line in lines]
    elif separator == SPACE:
        lines = [line.strip().replace("\t", " ") for line in lines]
    reader = csv.reader(
        (line + "\n" for line in lines) if quoting == "cells" else lines,
        delimiter="\t" if separator == ALIGNED else separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if quoting == "none" else csv.QUOTE_MINIMAL,
    )
    rows = list(reader)
    if len(rows) == len(lines):
        return Grid(rows, range(1, len(rows) + 1), separator)
    # A quoted cell runs over several lines.
    first_lines = [1]
    for row in rows[:-1]:
        first_lines.append(first_lines[-1] + 1 + sum(cell.count("\n") for cell in row))
    return Grid(rows, first_lines, separator)


def score(grid: Grid) -> float:
    """How much like a table this is. Rows with two values count for it, and half-split numbers against."""
    data_widths = [len(row) for row in grid.rows if count_values(row) >= 2]
    total = float(len(data_widths))
    widest = max(data_widths, default=inf)
    for row in grid.rows:
        words = [str(cell) for cell in row[:WIDEST_SAMPLE] if not is_value(cell)]
        if any(map(HALF_SPLIT_NUMBER.search, words)):
            total -= 0.5
        # Between equals, take the way that splits the headings too, and best of all into as many cells.
        if 1 < len(row) <= widest:
            total += 0.01 if len(row) == widest else 0.001
    if data_widths and len({len(row) for row in grid.rows}) == 1:
        total += 1
    # Spaces are everywhere, so they must win clearly.
    if grid.separator in (SPACE, ALIGNED):
        total -= 0.75
    if grid.separator == SPACE and len(set(data_widths)) > 1:
        total /= 2
    return total


def ways_to_split(sample: list[str]) -> list[tuple[str, str]]:
    """Each is a separator, and what quote marks enclose."""
    quotings = ["cells"]
    if any('"' in line for line in sample) and not any(map(QUOTED_CELL.search, sample)):
        quotings.append("none")  # They may be ditto marks, or inches.
    if all(line.startswith('"') and line.endswith('"') for line in sample):
        quotings.append("whole lines")
    separators = list(SEPARATORS)
    tab_counts = {line.strip().count("\t") for line in sample}
    if len(tab_counts) == 1 and tab_counts != {0}:
        separators.remove(SPACE)  # Tabs part every row alike, so a space is a part of its cell.
    return [(separator, quoting) for quoting in quotings for separator in separators]


def refuse_an_open_quote(grid: Grid) -> None:
    """A quote mark that is never closed takes the rows below it into its cell."""
    width = Counter(map(len, grid.top().values())).most_common(1)[0][0]
    for line, row in zip(grid.lines, grid.rows):
        for cell in row:
            if isinstance(cell, str) and "\n" in cell:
                swallowed = split(cell.split("\n")[1:3], grid.separator, "none")
                if any(count_values(inner) >= 2 and len(inner) >= width for inner in swallowed.rows):
                    raise Refusal(
                        f"line {line}: a quoted cell runs over lines that look like rows. "
                        "Close its quote mark, or take the line breaks out of it."
                    )


def read_text(data: bytes) -> Grid:
    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)
    if not encoding["encoding"]:
        raise Refusal("this is not a table. Save it as .xlsx or CSV.")
    text = data.decode(encoding["encoding"], "replace").strip("\ufeff\x1a")
    lines = io.StringIO(text, newline=None).read().split("\n")
    # A list of Python's is a row, with its name first.
    lines[:SAMPLE_ROWS] = [PYTHON_LIST.sub(r"\1, \2", line) for line in lines[:SAMPLE_ROWS]]
    sample = list(islice(filter(str.strip, lines), SAMPLE_ROWS))
    separator, quoting = max(ways_to_split(sample), key=lambda way: score(split(sample, *way)))
    grid = split(lines, separator, quoting)
    if len(grid.rows) < len(lines):
        refuse_an_open_quote(grid)
    return grid
