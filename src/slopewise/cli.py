"""The `slopewise` command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from slopewise.new_course import write_copy
from slopewise.problems import Problem
from slopewise.records.differences import Comparison, compared
from slopewise.records.mentions import Mentions, mentions_in
from slopewise.records.record import sections_of
from slopewise.records.report import report
from slopewise.records.rewriting import rewrite
from slopewise.records.text_files import TextComparison, compared_texts
from slopewise.running.runner import Runner, failures
from slopewise.site.settings import pages_of, settings_of

COLOURS = {"+": "green", "-": "red", "@": "cyan"}
REWRITE = "Rewrite each passage, and then its premise."


def course_root() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "mkdocs.yml").is_file():
            return folder.resolve()
    raise click.ClickException("There is no mkdocs.yml here or above. Run this inside a course.")


@dataclass
class Survey:
    """A fresh run of every snippet, beside the records and the pages."""

    runner: Runner
    pages: list[Mentions]
    records: dict[str, Comparison]
    texts: dict[str, TextComparison]

    @property
    def stale(self) -> dict[str, Comparison]:
        return {name: one for name, one in self.records.items() if one.differs()}

    def false_premises(self) -> list[str]:
        """With any that cannot be worked out."""
        found = []
        for mentions in self.pages:
            found += [f"{place}: {cause}" for cause, place in mentions.page.problems.items()]
            found += [
                f"{mentions.page.path}:{each.line}: {each}" for each in mentions.premises if not each.holds
            ]
        return found


@contextmanager
def fresh_survey() -> Iterator[Survey]:
    root = course_root()
    try:
        with closing(settings_of(root).runner(root, report=partial(click.echo, err=True))) as runner:
            runs = runner.run_all()
            if failed := failures(root, runs):
                raise Problem("\n".join(failed))
            pages = [mentions_in(runner, page) for page in pages_of(root)]
            records = compared(root, runs, (item for page in pages for item in page.shown()))
            texts = compared_texts(root, (file for page in pages for file in page.text_files()))
            yield Survey(runner, pages, records, texts)
    except Problem as problem:
        raise click.ClickException(str(problem)) from None


def name_the_unrepeatable(survey: Survey) -> None:
    runner = survey.runner
    again = {name: runner.start(name) for name, one in survey.stale.items() if one.run}
    for name, run in again.items():
        if sections_of(run.result()) != sections_of(runner[name]):
            advice = "Seed its random numbers, and leave the clock out of it."
            click.secho(f"{name} is not repeatable: two runs differ. {advice}", fg="yellow")


@click.group()
@click.version_option(package_name="slopewise", message="%(package)s %(version)s")
def main() -> None:
    """Look after a Slopewise course. `mkdocs build` makes its site."""


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Write an editable copy of the course into a new or empty FOLDER."""
    try:
        write_copy(folder)
    except Problem as problem:
        raise click.ClickException(str(problem)) from None
    except OSError as error:
        raise click.ClickException(f"{folder}: {error.strerror or error}.") from None
    click.echo(f"Wrote the course to {folder}. Go there, and run `mkdocs serve --livereload` to see it.")


@main.command()
@click.option("--full", is_flag=True, help="Show every line that differs in the records.")
def drift(full: bool) -> None:
    """Fail if a snippet differs from its record or a premise is false, and show the pages that change."""
    with fresh_survey() as survey:
        faults = []
        if count := len(survey.stale) + sum(text.differs() for text in survey.texts.values()):
            for line in report(survey.pages, survey.stale, survey.texts, full):
                click.secho(line.removeprefix("@ "), fg=COLOURS.get(line[:1]))
            name_the_unrepeatable(survey)
            advice = "If that is meant, reread those pages, and run `nox -s update` or `slopewise update`."
            faults.append(f"Records that differ: {count}. {advice}")
        if false := survey.false_premises():
            click.secho("\n".join(false), fg="red")
            faults.append(f"Passages that are out of date: {len(false)}. {REWRITE}")
        if faults:
            raise Problem("\n".join(faults))
    click.echo("Every record matches its snippet, and every premise holds.")


@main.command()
def update() -> None:
    """Rewrite the records from a fresh run."""
    with fresh_survey() as survey:
        for line in rewrite(survey.runner.root, [*survey.records.values(), *survey.texts.values()]):
            click.echo(line)
        name_the_unrepeatable(survey)
        click.echo("The records are up to date.")
        if false := survey.false_premises():
            click.secho(
                "\n".join([*false, f"Drift will fail while these are out of date. {REWRITE}"]), fg="yellow"
            )
