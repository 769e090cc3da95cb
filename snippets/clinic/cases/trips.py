"""Lesson 5's trips, the right loop, and a way to watch any loop learn."""

from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from runpy import run_path
from statistics import linear_regression

snippets = Path(__file__).parent / "../.."
with redirect_stdout(None):
    delivery = run_path(str(snippets / "delivery_time/learn.py"))
train = run_path(str(snippets / "clinic/right.py"))["train"]

km, minutes = delivery["km"], delivery["minutes"]
n = len(km)
mean_minutes = sum(minutes) / n
best_w, best_b = linear_regression(km, minutes)
usual_rate = 0.01


def rounded(number: float) -> str:
    return f"{number:.4f}" if abs(number) < 10_000 else f"{number:.0e}"


def show(
    train: Callable,
    learning_rate: float = usual_rate,
    after: tuple = (1, 2, 100, 1000),
) -> None:
    """Print w and b after each number of steps."""
    print(f"{'steps':>5}{'w':>11}{'b':>11}")
    for steps in after:
        w, b = train(km, minutes, learning_rate, steps)
        print(f"{steps:5}{rounded(w):>11}{rounded(b):>11}")
