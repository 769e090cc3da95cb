import importlib
import json
import subprocess
import sys
import textwrap
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def checker(root):
    """The checker's modules, by name."""
    folder = root / "snippets/clinic"
    files = folder.glob("checker/**/[a-z]*.py")
    names = {file.stem: ".".join(file.relative_to(folder).with_suffix("").parts) for file in files}
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        return SimpleNamespace(**{name: importlib.import_module(full) for name, full in names.items()})


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    def save(code):
        file = tmp_path_factory.mktemp("learner") / "my_loop.py"
        file.write_bytes(code if isinstance(code, bytes) else textwrap.dedent(code).encode())
        return file

    return save


@pytest.fixture(scope="session")
def judged(checker, saved):
    """The report on some code, made in this process, as it is in the browser."""
    return lambda code: SimpleNamespace(**checker.command.check(str(saved(code))))


@pytest.fixture(scope="session")
def judged_in_terminal(root, saved):
    """The report on some code, by the command, which must print strict JSON and nothing else."""

    def judge(code):
        command = [sys.executable, root / "snippets/clinic/check.py", saved(code), "--json"]
        done = subprocess.run(command, capture_output=True, text=True)
        report = json.loads(done.stdout, parse_constant=pytest.fail)
        assert done.stderr == ""
        assert {"verdict", "finding", "line", "arrived", "message"} <= set(report)
        assert done.returncode == (report["verdict"] != "correct")
        assert report["link"].startswith("clinic/#")
        assert "clinic/#" not in report["message"]
        return SimpleNamespace(**report)

    return judge
