import contextlib
import io
import json
import re
import shlex
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def fit(load, tmp_path_factory):
    """fit(text or bytes, *options): .status, .out, .err, a question's .answers, and each field of --json."""
    main, file = load("fit_your_data/fit.py").main, tmp_path_factory.mktemp("fit") / "data.csv"

    def run(content, *options):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        with (
            contextlib.redirect_stdout(io.StringIO()) as out,
            contextlib.redirect_stderr(io.StringIO()) as err,
        ):
            status = main([str(file), *options])
        fields = json.loads(out.getvalue()) if status == 0 and "--json" in options else {}
        answers = list(map(shlex.split, re.findall(r"pass (--.*?)\.(?= To |$)", err.getvalue())))
        return SimpleNamespace(
            status=status, out=out.getvalue(), err=err.getvalue(), answers=answers, **fields
        )

    return run
