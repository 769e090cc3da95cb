"""A check leaves the disk as it was. The oracle is plain Python, run in a twin of the folder."""

import contextlib
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

PROGRAMS = tomllib.loads(Path(__file__).with_name("files.toml").read_text(encoding="utf-8"))
LOOP = """\
xs, ys = [1, 2, 3, 4], [3.1, 4.8, 7.3, 8.9]
w, b = 0.0, 0.0
rate = 0.5
for step in range(200):
    gw = sum(2 * (w * x + b - y) * x for x, y in zip(xs, ys)) / 4
    gb = sum(2 * (w * x + b - y) for x, y in zip(xs, ys)) / 4
    w -= rate * gw
    b -= rate * gb
"""
TRAIN = """\
import os
def train(xs, ys, learning_rate, steps):
    w, b = 0.0, 0.0
    BEFORE
    for step in range(steps):
        gw = sum(2 * (w * x + b - y) * x for x, y in zip(xs, ys)) / len(xs)
        gb = sum(2 * (w * x + b - y) for x, y in zip(xs, ys)) / len(xs)
        w -= learning_rate * gw
        b -= learning_rate * gb
    with open("line.txt", "w") as file:
        file.write(f"{w} {b}")
    return w, b
"""
FILES = {
    "../above.txt": "ABOVE",
    "model.txt": "OLD",
    "model.bak": "OLDER",
    "runs.log": "first\n",
    "data/rows.csv": "1,2\n3,4\n",
    "checker.py": "OWNER = 'the learner'\n",
    "helper.py": "import os\nFOLDER = 'results'\nos.mkdir(FOLDER)\n",
}


def learners_folder(top, code):
    folder = top / "work"
    (folder / "data").mkdir(parents=True)
    for name, text in (FILES | {"mine.py": code}).items():
        (folder / name).write_text(text)
    (folder / "latest").symlink_to("model.txt")
    with contextlib.closing(sqlite3.connect(folder / "runs.db")) as database:
        database.executescript("create table runs (number); insert into runs values (1)")
    for path in top.rglob("*"):
        os.utime(path, (1e9, 1e9), follow_symlinks=False)
    return folder


def state_of(top):
    """The bytes, mode and time of everything in the folder."""

    def state(path):
        content = os.readlink(path) if path.is_symlink() else path.is_dir() or path.read_bytes()
        return content, path.lstat().st_mode, path.lstat().st_mtime_ns

    return {path: state(path) for path in [top, *top.rglob("*")]}


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.fixture
def command(root):
    return [sys.executable, root / "snippets/clinic/check.py", "mine.py", "--json"]


@pytest.fixture
def checked(checker, command, tmp_path, temporary, monkeypatch):
    """The report on some code. It fails if the check changes anything, or leaves anything behind."""

    def check(code, where="in a terminal"):
        top = tmp_path / "learner"
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # It would hide a __pycache__.
        monkeypatch.chdir(folder := learners_folder(top, code))
        before = state_of(top)
        if where == "in a terminal":
            report = json.loads(subprocess.run(command, capture_output=True).stdout)
        else:
            report = checker.command.check("mine.py")
        assert state_of(top) == before
        assert (list(temporary.iterdir()), Path.cwd()) == ([], folder)
        return SimpleNamespace(**report)

    return check


# In this process the kernel gives no help, as in the page and on Windows.
everywhere = pytest.mark.parametrize("where", ["in a terminal", "in this process"])


@everywhere
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_sees_what_it_would_in_plain_python_and_its_files_are_named(checked, tmp_path, name, where):
    code, top = PROGRAMS[name] + LOOP, tmp_path / "twin"
    twin = learners_folder(top, code)
    before = state_of(top)
    printed = subprocess.check_output([sys.executable, "-B", "mine.py"], cwd=twin, text=True)
    after = state_of(top)
    written = {path for path in after if after[path] != before.get(path) and after[path][0] is not True}
    removed = {path for path in before.keys() - after.keys() if path.parent in after}

    report = checked(code, where)
    assert (report.finding, report.printed) == ("rate-too-large", printed), report.message
    assert "did not run to its end" not in report.message
    assert report.cure, "The rerun did not get as far as the loop."
    for names, paths in ((report.not_written, written), (report.not_removed, removed)):
        assert {os.path.relpath(name) for name in names} == {os.path.relpath(path, twin) for path in paths}


def test_the_verdict_names_the_files_in_a_sentence(checked):
    report = checked("import os\nos.replace('model.txt', 'model.bak')\n" + LOOP)
    sentence = (
        "A check leaves your files as they are, so it did not write `model.bak`, or remove `model.txt`."
    )
    assert report.message.endswith(sentence)


def test_a_program_that_only_reads_hears_nothing_about_files(checked):
    assert "your files" not in checked("open('model.txt').read()\n" + LOOP).message


def test_a_file_is_not_emptied_by_the_lines_after_an_overflow(checked):
    report = checked(LOOP + "print(w ** 2)\nout = open('model.txt', 'w')\nout.write(f'{w} {b}')")
    assert report.finding == "rate-too-large"


@everywhere
def test_a_train_that_resumes_from_its_own_file_remembers_the_last_call(checked, where):
    resume = "if os.path.exists('line.txt'): w, b = map(float, open('line.txt').read().split())"
    report = checked(TRAIN.replace("BEFORE", resume), where)
    assert (report.finding, report.not_written) == ("state-kept", ["line.txt"])


def test_the_files_of_train_last_as_long_as_its_variables(checked):
    once = "if not made: made.append(os.mkdir('out'))\n    open('out/log.txt', 'a').close()"
    report = checked("made = []\n" + TRAIN.replace("BEFORE", once))
    assert (report.verdict, report.not_written) == ("correct", ["line.txt", "out/log.txt"])


def test_a_train_that_works_only_once_is_told_of_the_earlier_call(checked):
    report = checked(TRAIN.replace("BEFORE", "os.mkdir('out')"))
    assert "FileExistsError" in report.message and "had called train before" in report.message


def test_a_call_of_train_sees_what_the_top_of_its_file_did(checked):
    code = TRAIN.replace("BEFORE", "open('note.txt', 'r+').write('call')")
    report = checked(code + "os.mkdir('out')\nos.chdir('out')\nopen('note.txt', 'w').close()")
    assert (report.verdict, report.not_written) == ("correct", ["out/line.txt", "out/note.txt"])


def test_in_a_terminal_a_missing_file_is_missing_and_its_namesake_is_mentioned(checked):
    report = checked("open('saved/model.txt').read()\n" + LOOP)
    assert (report.verdict, report.line) == ("unknown", 1)
    assert "`saved/model.txt`, which is not here" in report.message
    assert "There is a `model.txt` beside your program." in report.message


def test_a_path_starts_from_the_working_folder_and_not_from_the_program(command, tmp_path):
    learners_folder(tmp_path, "open('model.txt').read()\n" + LOOP)
    done = subprocess.run([*command[:2], "work/mine.py", "--json"], cwd=tmp_path, capture_output=True)
    assert json.loads(done.stdout)["needs_file"] == "model.txt"


SAVES_INTO_LOGS = [
    "open('logs/model.txt', 'w')",
    "numpy.save('logs/w.npy', [1])",
    "os.mkdir('logs/first')",
    "os.replace('model.txt', 'logs/model.txt')",
    "shutil.copy('model.txt', 'logs/model.txt')",
    "shutil.copy('model.txt', 'logs/')",
    "shutil.move('model.txt', 'logs/')",
    "plt.savefig('logs/fit.png')",
]


@pytest.mark.parametrize("save", SAVES_INTO_LOGS)
def test_saving_into_a_missing_folder_names_the_folder_and_the_cure(checked, save):
    report = checked(f"import os, shutil, numpy\nimport matplotlib.pyplot as plt\n{save}\n{LOOP}")
    assert (report.line, report.needs_file) == (3, None)
    assert "the folder `logs`" in report.message and "os.makedirs('logs', exist_ok=True)" in report.message


def test_a_tilde_is_not_taken_for_a_folder_to_make(checked):
    message = checked("open('~/model.txt', 'w')\n" + LOOP).message
    assert "expanduser" in message and "makedirs" not in message


def test_a_file_that_the_program_removed_is_not_asked_for(checked):
    report = checked("import os\nos.remove('model.txt')\nopen('model.txt')\n" + LOOP)
    assert report.needs_file is None and "after it has removed or renamed it" in report.message


def test_an_error_from_a_skipped_plot_is_not_blamed_on_the_learner(checked):
    report = checked("import matplotlib.pyplot as plt\nprint(2 * plt.imread('x.png'))\n" + LOOP)
    assert "a check skips those" in report.message


def test_a_skipped_plot_is_saved_as_a_picture_that_the_program_can_use(checked):
    saves = "import matplotlib.pyplot as plt\nplt.savefig('data')\nplt.figure().savefig(fname='fit.png')\n"
    uses = "from PIL import Image\nprint(Image.open('data.png').convert('RGB').getpixel((0, 0)))\n"
    report = checked(saves + uses + LOOP)
    assert (report.printed, report.not_written) == ("(255, 255, 255)\n", ["data.png", "fit.png"])


@pytest.mark.parametrize(
    "act", ["open('model.txt', 'w')", "open('data/new.csv', 'w')", "os.remove('data/rows.csv')"]
)
def test_what_is_read_only_stays_so_and_is_not_listed(checked, monkeypatch, act):
    # No mode stops an administrator, who may be running the tests, so the system's answer is given here.
    def access(path, mode):
        return not (mode & os.W_OK and path.endswith(("work/model.txt", "work/data")))

    monkeypatch.setattr(os, "access", access)
    report = checked(f"import os\n{act}\n{LOOP}", "in this process")
    assert (report.not_written, report.not_removed) == ([], [])
    assert "PermissionError" in report.message and "leave it out" not in report.message


def test_an_empty_temporary_folder_is_not_listed(checked):
    assert checked("import tempfile\ntempfile.mkdtemp()\n" + LOOP).not_written == []


LASTING = {
    "os.system": ("os.system('echo new > model.txt')", "starts another program"),
    "subprocess": ("subprocess.run(['rm', 'model.txt'])", "starts another program"),
    "fork": ("os.fork() or os._exit(0)", "starts another program"),
    "spawn": ("multiprocessing.get_context('spawn').Process(target=int).start()", "starts another program"),
    "a signal": ("os.kill(PROCESS, 15)", "sends a signal"),
    "the network": ("socket.socket().connect(('127.0.0.1', PORT))", "uses the network"),
    "a hard link": ("os.link('model.txt', 'twin.txt')", "a second name"),
    "FileIO": ("io.FileIO('model.txt', 'w')", "writes straight to `model.txt`"),
    "posix": ("posix.unlink(os.path.abspath('model.txt'))", "writes straight to"),
    "a descriptor": ("posix.chmod(os.open('model.txt', os.O_RDONLY), 0o600)", "through its descriptor"),
    "a bare Connection": ("sqlite3.Connection('new.db')", "writes straight to `new.db`"),
    "ATTACH": ("sqlite3.connect(':memory:').execute('attach ? as more', ['new.db'])", "a second database"),
    "VACUUM INTO": ("sqlite3.connect('runs.db').execute(\"vacuum into 'new.db'\")", "a second database"),
}


@pytest.fixture
def bystanders():
    """A server and a process of the test's own. It fails if either is reached."""
    waits = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(waits, stdin=subprocess.PIPE) as other,
    ):
        yield f"PORT, PROCESS = {server.getsockname()[1]}, {other.pid}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert other.returncode == 0


@everywhere
@pytest.mark.parametrize("name", LASTING)
def test_what_cannot_be_undone_stops_the_run_even_under_a_bare_except(checked, bystanders, name, where):
    act, words = LASTING[name]
    start = f"import io, multiprocessing, os, posix, socket, sqlite3, subprocess\n{bystanders}\n"
    report = checked(f"{start}try:\n    {act}\nexcept:\n    pass\nprint('carried on')\n{LOOP}", where)
    assert (report.verdict, report.line, report.printed) == ("unknown", 4, ""), report.message
    assert words in report.message and "A check cannot undo that" in report.message


def test_a_loop_that_trained_before_the_stop_is_still_judged(checked):
    report = checked(LOOP + "import os\nos.system('rm model.txt')")
    assert report.finding == "rate-too-large"
    assert "Line 10: Your program starts another program or process here." in report.message


def test_a_stop_inside_train_names_its_line(checked):
    report = checked(TRAIN.replace("BEFORE", "try: os.system('rm model.txt')\n    except: return 0, 0"))
    assert (report.verdict, report.line) == ("unknown", 4) and "another program" in report.message


def test_compiled_code_can_write_only_where_the_kernel_gives_no_help(root, command, tmp_path):
    asks = "import sys; from checker.guard.kernel import confine; print(confine(sys.argv[1]))"
    answer = subprocess.check_output([sys.executable, "-c", asks, tmp_path], cwd=root / "snippets/clinic")
    folder = learners_folder(tmp_path, "import ctypes\nctypes.CDLL(None).unlink(b'model.txt')\n" + LOOP)
    subprocess.run(command, cwd=folder, capture_output=True)
    assert (folder / "model.txt").exists() == (answer.strip() == b"True")


def test_a_library_that_opens_files_in_compiled_code_is_handed_a_place_in_the_overlay(checked, tmp_path):
    (packages := tmp_path / "site-packages").mkdir()
    (packages / "torch.py").write_text(
        "import io\nsave = lambda obj, f: io.FileIO(f, 'w').write(obj)\nload = lambda f: io.FileIO(f).read()"
    )
    saves = "torch.save(b'one', 'model.txt')\ntorch.save(b'two', f='new.pt')\n"
    reads = "print(torch.load('model.txt').decode(), open('new.pt').read())\n"
    report = checked(f"import sys\nsys.path.append({str(packages)!r})\nimport torch\n{saves}{reads}{LOOP}")
    assert (report.printed, report.not_written) == ("one two\n", ["model.txt", "new.pt"])


def test_a_system_without_fork_is_guarded_too(checker, tmp_path, temporary, monkeypatch):
    monkeypatch.setattr(checker.backstop, "CAN_FORK", False)
    monkeypatch.chdir(folder := learners_folder(tmp_path / "learner", PROGRAMS["a_log"] + LOOP))
    before = state_of(folder)
    assert checker.backstop.supervise(checker.command.guarded_check, "mine.py")["not_written"] == ["runs.log"]
    assert (state_of(folder), list(temporary.iterdir())) == (before, [])


def test_importing_the_usual_libraries_trips_nothing(checked):
    report = checked("import numpy, scipy.stats, sklearn.linear_model, matplotlib.pyplot, uuid\n" + LOOP)
    assert report.message.endswith("Whatever uses matplotlib was skipped.") and report.cure
    assert "did not run to its end" not in report.message


def test_asking_about_the_computer_does_not_stop_the_run(checked):
    asks = "import joblib, platform\nplatform.processor()\njoblib.cpu_count(only_physical_cores=True)\n"
    assert checked(asks + LOOP).finding == "rate-too-large"


def test_a_library_may_try_and_fail_while_it_is_imported(checked, tmp_path):
    (packages := tmp_path / "site-packages").mkdir()
    tries = (
        "import os\nos.mkdir('cache')\ntry: os.system('rm model.txt')\nexcept OSError: print('went without')"
    )
    (packages / "curious.py").write_text(tries)
    report = checked(f"import sys\nsys.path.append({str(packages)!r})\nimport curious\n{LOOP}")
    assert (report.finding, report.printed, report.not_written) == ("rate-too-large", "went without\n", [])


def test_nothing_is_left_when_the_second_process_is_killed(checked):
    report = checked("import os\nopen('model.txt', 'w').close()\nos.kill(os.getpid(), 9)")
    assert "ended Python itself" in report.message


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT])
def test_nothing_is_left_when_the_command_is_interrupted(command, tmp_path, temporary, number):
    folder = learners_folder(tmp_path / "learner", "import time\nopen('model.txt', 'w')\ntime.sleep(100_000)")

    def heed_the_signal():
        signal.signal(number, signal.SIG_DFL)  # A shell has its background jobs ignore it.

    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, preexec_fn=heed_the_signal) as running:
        while running.poll() is None and not any(files for _, _, files in os.walk(temporary)):
            time.sleep(0.01)
        running.send_signal(number)
        assert (running.stderr.read(), running.wait()) == (b"", 128 + number)
    assert (list(temporary.iterdir()), (folder / "model.txt").read_text()) == ([], "OLD")


def test_ctrl_c_does_not_stop_the_clean_up(root, tmp_path, temporary):
    code = f"""
import signal, sys
sys.path.insert(0, {str(root / "snippets/clinic")!r})
from checker.command import main
from checker.guard import scratch
signal.signal(signal.SIGINT, signal.default_int_handler)
remove = scratch.remove_folder
scratch.remove_folder = lambda folder: (signal.raise_signal(signal.SIGINT), remove(folder))
main(["mine.py"])
"""
    folder = learners_folder(tmp_path / "learner", PROGRAMS["a_log"] + LOOP)
    done = subprocess.run([sys.executable, "-P", "-c", code], cwd=folder, capture_output=True)
    assert (done.stderr, list(temporary.iterdir())) == (b"", [])


def test_a_closed_pipe_is_no_error(command, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run(
            command, cwd=learners_folder(tmp_path, LOOP), stdout=pipe, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (1, b"")


def test_the_checkers_own_folder_is_left_as_it_was(root, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    folder = shutil.copytree(root / "snippets/clinic", tmp_path / "kit", ignore=lambda *_: ["__pycache__"])
    (folder / "mine.py").write_text(LOOP)
    before = state_of(folder)
    done = subprocess.run([sys.executable, "check.py", "mine.py"], cwd=folder, capture_output=True)
    assert b"rate-too-large" in done.stdout and state_of(folder) == before


def test_the_interpreter_is_left_as_it_was_and_gains_one_hook_at_most(root, tmp_path):
    """The page imports the checker afresh for every check, in one interpreter."""
    code = f"""
import builtins, io, os, sys
sys.path.insert(0, {str(root / "snippets/clinic")!r})
hooks = []
sys.addaudithook(lambda event, _: event == "sys.addaudithook" and hooks.append(event))
def state():
    return dict(vars(os)), io.open, builtins.open, list(sys.meta_path), set(os.supports_dir_fd), os.getcwd()
before = state()
for _ in range(3):
    from checker.command import check
    assert "another program" in check("mine.py")["message"]
    for name in [name for name in sys.modules if name.startswith("checker")]:
        del sys.modules[name]
assert (state(), len(hooks)) == (before, 1)
os.remove("model.txt")
"""
    folder = learners_folder(tmp_path, "import os\nos.chdir('data')\nos.system('rm rows.csv')")
    subprocess.run([sys.executable, "-c", code], cwd=folder, check=True)
    assert (folder / "data/rows.csv").exists() and not (folder / "model.txt").exists()
