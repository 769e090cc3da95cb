"""Runs a course's snippets, side by side. Nothing is kept between builds, except by the preview."""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, wait
from functools import cache
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from typing import Any

from slopewise import digest
from slopewise.problems import Problem
from slopewise.running.inputs import contents
from slopewise.running.proofs import Proof
from slopewise.running.result import Run
from slopewise.running.source import snippet_files

SECONDS = 30
ENVIRONMENT = {
    "MPLBACKEND": "module://slopewise.running.matplotlib_backend",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}
NOW, IN_TURN = 0, 1
# A worker has one of these imported already. It is slower to fork, so it gets only what needs that package.
PRELOADED = ("matplotlib", "numpy")


class Runner:
    """A snippet is run when it is first wanted. A run that is asked for goes to the head of the queue."""

    def __init__(
        self,
        root: Path,
        *,
        matplotlib: Mapping[str, object] | None = None,
        timeout: float = SECONDS,
        report: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.root, self.timeout, self.report = root.resolve(), timeout, report
        self.environment = os.environ | ENVIRONMENT | {"SLOPEWISE_MATPLOTLIB": json.dumps(matplotlib or {})}
        self.runs: dict[str, Future[Run]] = {}
        self.proofs: dict[str, Future[Proof | Run]] = {}
        self.waiting: dict[Future[Any], tuple[str, Proof | None]] = {}
        self.queue: PriorityQueue[tuple[int, int, Future[Any] | None]] = PriorityQueue()
        self.order, self.reported = count(), time.monotonic()
        self.threads = [
            threading.Thread(target=self.serve, daemon=True) for _ in range(min(os.cpu_count() or 1, 8))
        ]
        self.refresh()
        for thread in self.threads:
            thread.start()

    def refresh(self) -> None:
        """Forget each run that cannot be vouched for."""
        on_disk = cache(contents)

        def holds(run: Run) -> bool:
            unchanged = (on_disk(path) == seen for path, seen in run.inputs.items())
            return run.inputs_known and not run.failure and all(unchanged)

        self.names = snippet_files(self.root, "*.py")
        self.runs = {
            name: run for name, run in list(self.runs.items()) if name in self.names and holds(run.result())
        }

    def want(self, names: Iterable[str]) -> None:
        """Start each of these that is a snippet, and has no run."""
        for name in names:
            if name not in self.runs and name in self.names:
                self.runs[name] = self.start(name)

    def start(self, name: str, proof: Proof | None = None) -> Future[Any]:
        future: Future[Any] = Future()
        self.waiting[future] = name, proof
        self.queue.put((IN_TURN, next(self.order), future))
        return future

    def prove(self, page: str, proof: Proof) -> Future[Proof | Run]:
        """A Run comes back only to say why the proof could not be finished."""
        key = digest(page, proof)
        return self.proofs.get(key) or self.proofs.setdefault(key, self.start(page, proof))

    def __getitem__(self, name: str) -> Run:
        self.want([name])
        if name not in self.runs:
            folder = name.rpartition("/")[0] + "/"
            near = ", ".join(other.removeprefix(folder) for other in self.names if other.startswith(folder))
            raise Problem(f"{name} does not exist." + (f" Its folder has: {near}." if near else ""))
        if self.runs[name] in self.waiting:
            self.queue.put((NOW, next(self.order), self.runs[name]))
        return self.runs[name].result()

    def wait_for(self, names: list[str]) -> None:
        self.want(names)
        wait([future for name in names if (future := self.runs.get(name))])

    def has_finished(self, name: str, run: Run) -> bool:
        """Whether this is still the snippet's run. It starts nothing."""
        future = self.runs.get(name)
        return bool(future and future.done() and future.result() is run)

    def finish(self) -> dict[str, Run]:
        """The runs that have been wanted."""
        return {name: run.result() for name, run in list(self.runs.items())}

    def run_all(self) -> dict[str, Run]:
        self.want(self.names)
        return self.finish()

    def close(self) -> None:
        for _ in self.threads:
            self.queue.put((NOW, next(self.order), None))

    def package_for(self, name: str, proof: Proof | None) -> str:
        if proof:
            return "numpy" if any("numpy" in block["packages"] for block in proof.program["blocks"]) else ""
        text = (self.root / name).read_bytes()
        return next((package for package in PRELOADED if package.encode() in text), "")

    def serve(self) -> None:
        workers: dict[str, Any] = {}
        while future := self.queue.get()[2]:
            if not (request := self.waiting.pop(future, None)):
                continue
            name, package = request[0], ""
            try:
                package = self.package_for(*request)
                worker = workers[package] = workers.get(package) or self.new_worker(package)
                pickle.dump(request, worker.stdin)
                worker.stdin.flush()
                future.set_result(pickle.load(worker.stdout))
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                future.set_result(Run(failure=f"{name}: could not be run: {error}."))
                workers.pop(package, None)
            if time.monotonic() - self.reported > 2 and self.waiting:
                self.reported = time.monotonic()
                self.report(f"Ran {name}, with {len(self.waiting)} to go")
        for worker in workers.values():
            worker.communicate()

    def new_worker(self, package: str) -> Any:
        """It ends by itself, with all that it started, when its input closes."""
        command = [sys.executable, "-Pm", "slopewise.running.worker", str(self.root), str(self.timeout)]
        pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "start_new_session": True}
        return subprocess.Popen([*command, package], env=self.environment, **pipes)


def failures(root: Path, runs: Mapping[str, Run]) -> list[str]:
    """Each snippet's own failure, and each that could have read a file while another was writing it."""
    found = [run.failure for run in runs.values() if run.failure]
    writers = {path: name for name, run in runs.items() for path in run.written}
    for name, run in runs.items():
        found += [
            f"{name}: reads {os.path.relpath(path, root)}, which {writers[path]} writes. Snippets run side "
            "by side, so import the data from that snippet, or keep the file and stop writing it."
            for path in run.inputs
            if writers.get(path, name) != name and Path(path).is_relative_to(root)
        ]
    return found
