"""The snippets as one page names them: their runs, their text, and the files that go with them."""

import re
from functools import cache
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement

from slopewise.problems import Problem
from slopewise.running.inputs import contents
from slopewise.running.result import Run
from slopewise.running.runner import Runner
from slopewise.running.source import Source, package_of

PROGRAM = "learn.py"
MAY_NAME_A_SNIPPET = re.compile(r"[\w/]+(?=\.\w)")


class Snippets:
    def __init__(self, runner: Runner, page: str) -> None:
        self.runner, self.root = runner, runner.root
        self.folder = PurePosixPath(page).stem.replace("-", "_")
        self.uses_folder = False
        self.runs_used: dict[str, Run] = {}
        self.files_used: dict[Path, str | None] = {}
        # A page asks for each of these many times.
        self.source, self.files = cache(self.read_source), cache(self.gather_files)

    def path(self, file: str) -> str:
        """A bare name is in the page's own folder; one with a slash starts from snippets/."""
        return f"snippets/{file}" if "/" in file else f"snippets/{self.folder}/{file}"

    def name(self, file: str) -> str:
        """The path of a file that the page really uses."""
        self.uses_folder |= "/" not in file
        return self.path(file)

    def exists(self, file: str) -> bool:
        return self.path(file) in self.runner.names

    def named_in(self, markdown: str) -> list[str]:
        """The snippets that the page may use, judged by its text alone."""
        files = dict.fromkeys(f"{name}.py" for name in MAY_NAME_A_SNIPPET.findall(markdown))
        return [self.path(file) for file in files if self.exists(file)]

    def start_those_in(self, markdown: str) -> None:
        """So that they run side by side, before the page asks for the first."""
        self.runner.want(self.named_in(markdown))

    def are_unchanged(self) -> bool:
        same_runs = all(self.runner.has_finished(name, run) for name, run in self.runs_used.items())
        return same_runs and all(contents(path) == seen for path, seen in self.files_used.items())

    def run(self, file: str) -> Run:
        run = self.runs_used[self.name(file)] = self.runner[self.name(file)]
        if run.failure:
            raise Problem(run.failure)
        return run

    def read_bytes(self, name: str | Path) -> bytes:
        """A file that is no snippet, by its path from the course's root."""
        if not (path := self.root / name).is_file():
            raise Problem(f"{name} does not exist.")
        self.files_used[path] = contents(path)
        return path.read_bytes()

    def read(self, name: str) -> str:
        return self.read_bytes(name).decode("utf-8-sig").replace("\r\n", "\n")

    def read_source(self, file: str) -> Source:
        name = self.name(file)
        if package_of(self.root, name):
            return Source.parse(name, self.read(name))
        return Source.parse(name, self.run(file).text).as_shipped(self.run(file).values)

    def printed(self, file: str, region: str | None = None) -> str:
        run, span = self.run(file), self.source(file).span(region)
        raised = run.raised[1] if run.raised and run.raised[0] in span else ""
        return run.output(span if region else None) + raised

    def data_outside(self, file: str) -> list[Path]:
        """What the snippet reads that no reader would get. Hidden folders hold libraries' own settings."""
        paths = (Path(path) for path in self.run(file).inputs if not path.endswith(".py"))
        outside = (
            path for path in paths if not path.is_relative_to(self.root / "snippets") and path.is_file()
        )
        return [path for path in outside if not any(part[0] == "." for part in path.parts)]

    def gather_files(self, file: str) -> dict[str, str]:
        """The snippet and all that it imports or reads, as a reader gets them, by their path in snippets/."""
        for path in self.data_outside(file):
            raise Problem(f"{self.name(file)} reads {path}, which readers lack. Move it into snippets/.")
        home = self.root / "snippets"
        paths = {
            path for path in map(Path, self.run(file).inputs) if path.is_relative_to(home) and path.is_file()
        }
        packages = {package_of(self.root, str(path.relative_to(self.root))) for path in paths}
        paths.update(*(package.rglob("*.py") for package in packages if package))
        names = {path: path.relative_to(home).as_posix() for path in sorted(paths)}
        found = {name: self.as_shipped(name) for name in names.values()}
        for path, name in names.items():
            if name.endswith(".py") and self.source(name).ships:
                for fetched in set(map(Path, self.run(name).inputs)) - {path}:
                    found.pop(names.get(fetched, ""), None)
        return found

    def as_shipped(self, name: str) -> str:
        if name.endswith(".py"):
            source = self.source(name)
            return source.header + source.code()
        return self.read_bytes(f"snippets/{name}").decode(errors="surrogateescape")

    def packages(self, file: str) -> set[str]:
        sources = (self.source(name) for name in self.files(file) if name.endswith(".py"))
        return {Requirement(needed).name for source in sources for needed in source.packages}
