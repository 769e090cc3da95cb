"""`nox -s bench` runs every benchmark; `nox -s bench -- build` runs one."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import authoring, build, checking, classroom, course, fitting, live, training, weight

BENCHMARKS = {
    "course": course.measure,
    "build": build.measure,
    "preview": authoring.measure,
    "run": live.measure,
    "check": checking.measure,
    "fit": fitting.measure,
    "train": training.measure,
    "class": classroom.measure,
    "weight": weight.measure,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. The benchmarks are: {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n| {name} | ours | other | ratio | target |\n| --- | --- | --- | --- | --- |", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for row in BENCHMARKS[name](Path(folder)):
            print(row, flush=True)
