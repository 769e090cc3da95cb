"""The command: runs the program, reaches a verdict and prints it."""

import gc
import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout

from checker import backstop, data_files, source
from checker.arguments import probed
from checker.function import SIGNATURE, parameters_of
from checker.guard.changes import changes_in
from checker.guard.guard import Guard
from checker.guard.overlay import Overlay
from checker.guard.scratch import NoScratchFolder, scratch_folder
from checker.limits import FIRST_RUN, RERUN, Alarm
from checker.mistakes import ONLY_FOR_TRAIN, RateIgnored
from checker.probing import FALLS_SHORT
from checker.programs import diagnosed
from checker.rounding import explain_stop
from checker.trouble import Trouble
from checker.verdict import Verdict, listed, no_answer, quoted
from checker.watcher import Watcher, threads_to_wait_for

USAGE = "Usage: python check.py FILE [--json]"
NO_TRAINING = (
    "No loop here changes a model's numbers to fit some data. Paste the whole "
    f"program, with its data and the line that starts it, or define {SIGNATURE}."
)


def on_its_own_data(run: Watcher) -> Verdict | None:
    def from_elsewhere() -> Watcher:
        return run.again(run.source, shift_zeros=True).run(RERUN)

    for trace in run.traces.values():
        if trace.too_large:
            raise Trouble(
                f"`{trace.too_large}` holds over a million numbers. Try a part of your data.", trace.line
            )
    return diagnosed(run, from_elsewhere, may_cure=True)


def combined(own: Verdict | None, probes: Verdict, is_lessons_train: bool) -> Verdict:
    """The learner's own run comes first. Probes find what its data can hide."""
    if not own or own.verdict == "mistake":
        return own or probes
    harmless = {kind.name for kind in ONLY_FOR_TRAIN} - {RateIgnored.name}
    is_mistake = probes.verdict == "mistake" and probes.finding not in harmless
    finds_fault = is_mistake or probes.link.endswith(FALLS_SHORT)
    trusted = is_lessons_train or own.verdict == "unknown"
    if (finds_fault and trusted) or (own.verdict, probes.verdict) == ("unknown", "correct"):
        probes.arrived, probes.charts = own.arrived, own.charts
        return probes
    if is_lessons_train:
        own.ignores = probes.ignores
        if own.verdict == probes.verdict == "correct":
            own.finding = probes.finding
    return own


def examine(run: Watcher) -> Verdict:
    verdict, trouble = on_its_own_data(run), run.trouble
    train = run.names.get("train")
    parameters = parameters_of(train)
    if callable(train) and (len(parameters) == 4 or not (verdict or trouble)):
        verdict = combined(verdict, probed(run), f"train({', '.join(parameters)})" == SIGNATURE)
    elif trouble and not (verdict and (verdict.finding or verdict.charts)):
        verdict = no_answer(trouble)
    verdict = verdict or no_answer(Trouble(NO_TRAINING))
    if trouble and str(trouble) not in verdict.message and not isinstance(trouble.error, OverflowError):
        verdict.add(f"Your program did not run to its end. {trouble}")
        verdict.needs_file = trouble.file
    explain_stop(verdict, run)
    if run.skipped:
        verdict.add(f"Whatever uses {listed(sorted(run.skipped))} was skipped.")
    return verdict


def judged(program: source.Source, guard: Guard, alarm: Alarm) -> tuple[Verdict, Overlay]:
    """The verdict, and the disk as the program's own run and the calls of its train left it."""
    run = Watcher(program, guard, alarm)
    try:
        verdict = examine(run.run(FIRST_RUN))
    except Trouble as trouble:
        verdict = no_answer(trouble)
    verdict.printed = run.printout.text
    run.call_exit_handlers()
    return verdict, run.disk


def judged_with_attachments(program: source.Source, guard: Guard, alarm: Alarm) -> tuple[Verdict, Overlay]:
    """The page asked the reader for each file that stopped the program, and kept it by its name alone."""
    while True:
        verdict, disk = judged(program, guard, alarm)
        missing = verdict.needs_file
        attached = missing and data_files.namesake(missing, program.path)
        if not missing or not attached or missing in guard.substitutes:
            read_instead = [path for path in guard.substitutes if path != missing]
            return verdict.add(*map(data_files.substitution_note, read_instead)), disk
        guard.substitutes[missing] = attached


def name_changes(verdict: Verdict, written: list[str], removed: list[str]) -> None:
    verdict.not_written, verdict.not_removed = written, removed
    acts = [f"{verb} {quoted(names)}" for verb, names in (("write", written), ("remove", removed)) if names]
    if acts:
        verdict.add(f"A check leaves your files as they are, so it did not {', or '.join(acts)}.")


def guarded_check(path: str, guard: Guard, alarm: Alarm, in_page: bool = False) -> backstop.Report:
    judge = judged_with_attachments if in_page else judged
    try:
        program = source.Source(os.path.abspath(path), source.read(path))
        verdict, disk = judge(program, guard, alarm)
    except Trouble as trouble:
        return vars(no_answer(trouble))
    if missing := verdict.needs_file:
        verdict.needs_file = data_files.file_name(missing)
        if not in_page and data_files.namesake(missing, program.path):
            verdict.add(data_files.namesake_note(missing))
    if "__del__" in program.text:  # Such an object may save itself as it goes.
        with redirect_stdout(None), redirect_stderr(None):
            gc.collect()
    name_changes(verdict, *changes_in(disk, guard.working_folder))
    return vars(verdict)


def check(path: str) -> backstop.Report:
    """In this process, since a browser has no second one."""
    older_threads = threads_to_wait_for()
    with scratch_folder() as scratch, Guard(scratch, os.path.abspath(path)) as guard:
        report = guarded_check(path, guard, alarm=lambda seconds: None, in_page=True)
        for thread in threads_to_wait_for() - older_threads:  # A rerun's thread must not outlive the guard.
            thread.join()
    return report


def report_on(path: str) -> backstop.Report:
    if sys.platform == "emscripten":
        return check(path)
    try:
        return backstop.supervise(guarded_check, path)
    except NoScratchFolder as error:
        return vars(no_answer(Trouble(str(error))))


def show(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
    except BrokenPipeError:
        # Nobody is reading, as after `| head`, and Python would try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: list[str]) -> int:
    match arguments:
        case [backstop.INSIDE, path, scratch]:
            backstop.work(guarded_check, path, scratch)
    paths = [argument for argument in arguments if argument != "--json"]
    if len(paths) != 1 or paths[0].startswith("-"):
        show(USAGE)
        return 2
    report = report_on(paths[0])
    if "--json" in arguments:
        show(json.dumps(report))
    else:
        place = f"\n\nLook at line {report['line']}." if report["finding"] and report["line"] else ""
        show(f"{report['message']}{place}")
    return 0 if report["verdict"] == "correct" else 1
