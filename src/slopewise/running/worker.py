"""A long-lived process that gives each snippet a fresh child: one request in, one pickled run out."""

import contextlib
import faulthandler
import gc
import multiprocessing
import os
import pickle
import re
import signal
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from slopewise.running.capture import BACKEND, MOST_CHARACTERS, Capture
from slopewise.running.proofs import Proof, prove
from slopewise.running.result import Run

# A forked child inherits matplotlib ready to draw. Only Linux forks safely.
PROCESSES = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing
BUILD = os.getppid()


def child(root: Path, name: str, proof: Proof | None, seconds: float, scratch: Path) -> None:
    def finish(run: Run | Proof) -> NoReturn:
        (scratch / "run").write_bytes(pickle.dumps(run))
        os._exit(0)

    with open(scratch / "stray", "ab") as stray:
        os.dup2(stray.fileno(), 1)
        os.dup2(stray.fileno(), 2)
    if proof:  # with no timer of its own, which a judge that forks would wait on
        finish(prove(proof))
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    Capture(root, name, finish).execute()


def supervise(root: Path, name: str, proof: Proof | None, seconds: float) -> bytes:
    if proof:
        seconds *= len(proof.claims)
    with tempfile.TemporaryDirectory() as folder:
        result, stray = Path(folder, "run"), Path(folder, "stray")
        stray.touch()
        process = PROCESSES.Process(target=child, args=(root, name, proof, seconds, Path(folder)))
        process.start()
        deadline = time.monotonic() + seconds + 10
        while process.is_alive() and time.monotonic() < deadline and os.getppid() == BUILD:
            process.join(0.1)
            if stray.stat().st_size > MOST_CHARACTERS:
                break
        process.kill()
        process.join()
        with stray.open(encoding="utf-8", errors="replace") as file:
            text = file.read(MOST_CHARACTERS)
        if result.exists() and not text:
            return result.read_bytes()
    if "Timeout (" in text or time.monotonic() > deadline:
        line = re.search(rf'{re.escape(str(Path(name)))}", line (\d+)', text)
        place = f"{name}:{line[1]}" if line else name
        failure = f"{place}: still running after {seconds:g} seconds. Look for a loop that never ends."
    elif text:
        failure = f"{name}: wrote to the terminal without print, which cannot be recorded: {text[:200]!r}"
    else:
        failure = f"{name}: exited early, with status {process.exitcode}."
    return pickle.dumps(Run(failure=failure))


def preload(package: str) -> None:
    with contextlib.suppress(Exception):  # the snippet meets the same error, and reports it
        if package == "matplotlib":
            import_module(BACKEND).warm_up()
        elif package:
            import_module(package)


def main() -> None:
    root, seconds = Path(sys.argv[1]), float(sys.argv[2])
    preload(sys.argv[3])
    gc.freeze()
    with open(os.dup(0), "rb") as requests, open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
        while True:
            name, proof = pickle.load(requests)
            sys.stdout.buffer.write(supervise(root, name, proof, seconds))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    with contextlib.suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        main()
    if sys.platform != "win32":  # this process leads a group of its own, with whatever the snippets started
        os.killpg(os.getpid(), signal.SIGKILL)
