"""Random file operations give the same results on the overlay as in a real folder."""

import os
import random
import shutil
import stat
from pathlib import Path

import pytest

NAMES = ["a", "b", "d", "e", "link"]
PATHS = NAMES * 3 + [f"{folder}/{name}" for folder in ("d", "e", "link") for name in NAMES]
PATHS += ["d/../a", "d/e/a", "link/../b", "./d/./a"]


def write(path, mode):
    with open(path, mode) as file:
        return file.write(mode)


OPERATIONS = {
    "write": lambda path, _: write(path, "w"),
    "append": lambda path, _: write(path, "a"),
    "create": lambda path, _: write(path, "x"),
    "update": lambda path, _: write(path, "r+"),
    "read": lambda path, _: Path(path).read_text(),
    "truncate": lambda path, _: os.truncate(path, 1),
    "chmod": lambda path, _: os.chmod(path, 0o750),
    "list": lambda path, _: sorted(os.listdir(path)),
    "mkdir": lambda path, _: os.mkdir(path),
    "remove": lambda path, _: os.remove(path),
    "rmdir": lambda path, _: os.rmdir(path),
    "rmtree": lambda path, _: shutil.rmtree(path),
    "rename": lambda path, other: os.rename(path, other),
    "replace": lambda path, other: os.replace(other, path),
    "copy": lambda path, other: shutil.copy2(path, other),
    "symlink": lambda path, other: os.symlink(os.path.basename(other), path),
}


def fill(folder):
    (folder / "d/e").mkdir(parents=True)
    for name in ("a", "d/a", "d/e/a"):
        (folder / name).write_text(f"old {name}")
    (folder / "link").symlink_to("d/e")
    return folder


def contents(path):
    mode = os.lstat(path).st_mode
    if stat.S_ISLNK(mode):
        return os.readlink(path)
    if stat.S_ISDIR(mode):
        return mode, {entry.name: contents(entry.path) for entry in os.scandir(path)}
    return mode, Path(path).read_text()


def history(steps):
    """What each step gives, and what the working folder then holds."""
    for operation, path, other in steps:
        try:
            result = OPERATIONS[operation](path, other)
        except OSError as error:
            result = error.errno
        yield operation, path, other, result, contents(".")


@pytest.mark.parametrize("seed", range(30))
def test_the_overlay_behaves_as_a_real_folder_does(checker, tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    steps = [(chance.choice(list(OPERATIONS)), *chance.choices(PATHS, k=2)) for _ in range(60)]
    monkeypatch.chdir(fill(tmp_path / "real"))
    expected = list(history(steps))

    monkeypatch.chdir(fill(tmp_path / "guarded"))
    before = contents(".")
    with checker.scratch.scratch_folder() as scratch, checker.guard.Guard(scratch, __file__) as guard:
        guard.use(first := guard.new_disk())
        seen = list(history(steps[:30]))
        guard.use(guard.new_disk())
        on_another_disk = contents(".")
        guard.use(first)
        seen += history(steps[30:])
    for step, right in zip(seen, expected, strict=True):
        assert step == right
    assert on_another_disk == contents(".") == before
