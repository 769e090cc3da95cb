"""Times a whole process, and writes a result as a table row."""

import contextlib
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = Path(sys.executable).parent


@dataclass
class Cost:
    seconds: float
    megabytes: float  # the peak, over the process and its children


def cost_of(*command: str | Path, cwd: Path = ROOT) -> Cost:
    started, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def watch_memory() -> None:
        nonlocal peak
        while process.returncode is None:
            with contextlib.suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                peak = max(peak, sum(p.memory_info().rss for p in (parent, *parent.children(recursive=True))))
            time.sleep(0.1)

    threading.Thread(target=watch_memory, daemon=True).start()
    output = process.communicate()[0]
    if process.returncode:
        raise RuntimeError(f"{command} failed:\n{output.decode()}")
    return Cost(time.perf_counter() - started, peak / 1e6)


def seconds_of(*command: str | Path, fails: bool = False) -> float:
    """For a process so short that watching its memory would slow it."""
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=not fails)
    return time.perf_counter() - started


def median_of(times: int, measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(times))


def amount(value: float, unit: str) -> str:
    if unit == "s" and value < 1:
        value, unit = value * 1000, "ms"
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def against(what: str, ours: float, other: float, target: float | None = None, unit: str = "s") -> str:
    """A row whose ratio is how many times less ours costs."""
    ratio = other / ours
    verdict = "" if target is None else f"{target:g}×: {'met' if ratio >= target else 'MISSED'}"
    return f"| {what} | {amount(ours, unit)} | {amount(other, unit)} | {ratio:.2f}× | {verdict} |"


def alone(what: str, ours: float, most: float | None = None, unit: str = "s") -> str:
    verdict = "" if most is None else f"at most {amount(most, unit)}: {'met' if ours <= most else 'MISSED'}"
    return f"| {what} | {amount(ours, unit)} | | | {verdict} |"
