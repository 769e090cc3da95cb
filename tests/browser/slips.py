"""Seeded slips of one token, and what CPython makes of each."""

import io
import keyword
import random
import re
import shutil
import subprocess
import sys
import tokenize

from tests.support.patience import COMMAND_SECONDS


def mistyped(token, chance):
    text = token.string
    if token.type == tokenize.NAME and len(text) > 2:
        at = chance.randrange(len(text) - 1)
        return chance.choice([text[:at] + text[at + 1] + text[at] + text[at + 2 :], text.capitalize()])
    return "" if token.type == tokenize.OP else text


def slips(code, seed, in_keywords):
    """A misspelt keyword has Python look for what was meant, with modules that nothing else imports."""
    chance, lines = random.Random(seed), code.splitlines(keepends=True)
    tokens = tokenize.generate_tokens(io.StringIO(code).readline)
    tokens = [token for token in tokens if keyword.iskeyword(token.string) == in_keywords]
    # From 3.14 on, Python does not mind a misspelt annotation.
    tokens = [token for token in tokens if in_keywords or not token.line.startswith("def ")]
    for token in chance.sample(tokens, len(tokens)):
        (row, start), (_, end) = token.start, token.end
        if (text := mistyped(token, chance)) != token.string:
            changed = lines[row - 1][:start] + text + lines[row - 1][end:]
            yield "".join([*lines[: row - 1], changed, *lines[row:]])


def first_that_fails(candidates, lesson_folder, scratch):
    """The code, the name of its error, and the line."""
    program = shutil.copytree(lesson_folder.parent, scratch / "snippets") / lesson_folder.name / "learn.py"
    for code in candidates:
        program.write_text(code, encoding="utf-8")
        done = subprocess.run(
            [sys.executable, program], capture_output=True, encoding="utf-8", timeout=COMMAND_SECONDS
        )
        if lines := re.findall(rf'{re.escape(str(program))}", line (\d+)', done.stderr):
            return code, re.findall(r"(?m)^\w+Error", done.stderr)[-1], int(lines[-1])
    raise AssertionError("no slip fails")
