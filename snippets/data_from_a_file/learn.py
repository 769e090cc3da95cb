"""Fit a line to a file: python learn.py FILE"""

import math
import sys
from pathlib import Path


# region: read
def read_lines(path: Path) -> list:
    try:
        return path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as problem:
        sys.exit(f"{path}: {problem.strerror}.")
    except UnicodeError:
        sys.exit(f"{path}: not UTF-8 text. Save as CSV UTF-8.")
    # endregion


# region: split
def split_cells(line: str) -> list:
    line = line.replace('"', " ").replace("\t", ";")
    separator = ";" if ";" in line else ","
    return line.rstrip(" " + separator).split(separator)
    # endregion


# region: kind
def kind(cell: str) -> str:
    try:
        return "number" if math.isfinite(float(cell)) else "bad"
    except ValueError:
        return "bad" if cell.strip(" +-.")[:1].isdigit() else "name"
    # endregion


# region: load
def load(path: Path) -> list:
    rows, header = [], []
    for number, line in enumerate(read_lines(path), 1):
        where = f"{path}, line {number}: {line[:40]!r}"
        cells = split_cells(line)
        kinds = [kind(cell) for cell in cells]
        if cells == [""]:
            continue
        if rows == [] and len(header) != 2 and set(kinds) == {"name"}:
            header = cells
        elif len(cells) > 2 or "," in "".join(cells):
            sys.exit(f"{where} has over two cells, or decimal commas.")
        elif kinds != ["number", "number"]:
            sys.exit(f"{where} is not two numbers.")
        elif len(header) not in [0, 2]:
            sys.exit(f"{where} needs two names above, or has decimal commas.")
        else:
            rows.append((float(cells[0]), float(cells[1])))
    if len(set([x for x, y in rows])) < 2:
        sys.exit(f"{path}: too little data. A line needs two different x.")
    return rows
    # endregion


# region: loss
def mean_squared_error(rows: list, w: float, b: float) -> float:
    errors = [w * x + b - y for x, y in rows]
    return sum([error * error for error in errors]) / len(rows)
    # endregion


# region: step
def take_step(rows: list, w: float, b: float, learning_rate: float) -> tuple:
    gradient_w, gradient_b = 0.0, 0.0
    for x, y in rows:
        error = w * x + b - y
        gradient_w += 2 * error * x
        gradient_b += 2 * error
    w = w - learning_rate * gradient_w / len(rows)
    b = b - learning_rate * gradient_b / len(rows)
    return w, b
    # endregion


# region: descend
def descend(rows: list, learning_rate: float, steps: int) -> tuple:
    w, b = 0.0, 0.0
    losses = [mean_squared_error(rows, w, b)]
    for step in range(1, steps + 1):
        w, b = take_step(rows, w, b, learning_rate)
        losses.append(mean_squared_error(rows, w, b))
        rise = losses[-1] - losses[-2]
        if not math.isfinite(rise) or rise > losses[0] / 1e9:
            sys.exit(f"The loss blew up at step {step}. Lower learning_rate.")
    return w, b, losses
    # endregion


# region: main
def main(path: Path) -> tuple:
    rows = load(path)
    w, b, losses = descend(rows, learning_rate, steps)
    print(f"{len(rows)} rows: w = {w:.6g}, b = {b:.6g}")
    print(f"loss: {losses[0]:.4g} -> {losses[-1]:.4g}")
    return w, b, losses


learning_rate = 0.0005
steps = 1000
path = Path(__file__).parent / "markets.csv"
if len(sys.argv) > 1:
    path = Path(sys.argv[1])
w, b, losses = main(path)
# endregion
