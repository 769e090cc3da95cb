"""The words that an author calls in a block. Each adds HTML to the page."""

import re
from collections.abc import Callable
from html import escape
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from slopewise.formats import as_prose
from slopewise.problems import Problem
from slopewise.sheet import Sheet


def highlighted(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).replace('<span class="w"> </span>', " ")


def printout(text: str) -> str:
    return (
        f'<div class="printed" data-search-exclude><pre tabindex="0"><samp>{escape(text)}</samp></pre></div>'
    )


class Words:
    NAMES: tuple[str, ...] = ("code", "output", "cell", "lines", "table", "figure", "print")

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.html: list[str] = []

    def vocabulary(self) -> dict[str, Callable[..., None]]:
        return {name: getattr(self, name) for name in self.NAMES}

    def code(self, file: str, region: str | None = None) -> None:
        """A file, or one region of it."""
        source = self.sheet.source(file)
        title = "" if region else f'<span class="filename">{escape(file.rpartition("/")[2])}</span>'
        code = highlighted(source.code(source.span(region)))
        self.html.append(f'<div class="highlight">{title}<pre><code>{code}</code></pre></div>')

    def printed_by(self, file: str, region: str | None) -> str:
        run, source = self.sheet.run(file), self.sheet.source(file)
        span = source.span(region)
        text = run.output(span if region else None)
        if run.raised and run.raised[0] in span:
            text += run.raised[1]
        if not text:
            raise Problem(f"{source.name} prints nothing" + (f' in region "{region}".' if region else "."))
        return text

    def output(self, file: str, region: str | None = None) -> None:
        """What the file printed, or what it printed while one top-level region ran."""
        self.html.append(printout(self.printed_by(file, region).rstrip("\n")))

    def cell(self, file: str, region: str) -> None:
        self.code(file, region)
        if self.sheet.run(file).output(self.sheet.source(file).span(region)):
            self.output(file, region)

    def lines(self, file: str, notes: dict[str, str]) -> None:
        """A table of the file's lines. Each key is a part of one line, and its value explains that line."""
        source = self.sheet.source(file)
        rows = ""
        for part, note in notes.items():
            number, code = source.line_with(part)
            note = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(self.sheet.fill(note)))
            code = f'<div class="highlight"><code>{highlighted(code.strip()).strip()}</code></div>'
            rows += f'<tr><td class="number">{number}</td><td>{code}{note}</td></tr>'
        head = '<thead><tr><th class="number">Line</th><th>What it does</th></tr></thead>'
        self.html.append(f'<figure><table class="values lines">{head}<tbody>{rows}</tbody></table></figure>')

    def print(self, *items: object, sep: str = " ") -> None:
        self.html.append(printout(sep.join(map(str, items))))

    def table(self, file: str, name: str, columns: dict[str, str], *, caption: str = "") -> None:
        """A list of rows. `columns` gives each column's heading and format."""
        rows = self.sheet.value(file, name)
        if not isinstance(columns, dict):
            raise Problem('a table\'s columns are headings with formats, like {"Step": "", "Loss": ".2f"}.')
        if not (rows and isinstance(rows, list) and all(isinstance(row, list) for row in rows)):
            raise Problem(f'"{name}" in {self.sheet.name(file)} is not a list of rows.')
        if odd := [row for row in rows if len(row) != len(columns)]:
            raise Problem(f'a row of "{name}" has {len(odd[0])} cells, and the table {len(columns)} columns.')
        numeric = [any(isinstance(cell, int | float) for cell in column) for column in zip(*rows)]

        def row_html(tag: str, cells: list[str]) -> str:
            starts = (f'<{tag} class="number">' if number else f"<{tag}>" for number in numeric)
            return (
                f"<tr>{''.join(f'{start}{escape(cell)}</{tag}>' for start, cell in zip(starts, cells))}</tr>"
            )

        def spelled(cell: Any, spec: str) -> str:
            return cell if isinstance(cell, str) else "" if cell is None else as_prose(cell, spec)

        head = row_html("th", [self.sheet.fill(heading) for heading in columns])
        body = "".join(row_html("td", list(map(spelled, row, columns.values()))) for row in rows)
        table = f'<table class="values"><thead>{head}</thead><tbody>{body}</tbody></table>'
        self.html.append(self.captioned(f'<div class="scrolls" tabindex="0">{table}</div>', caption))

    def drawing(self, file: str, region: str | None, alt: str) -> str:
        source = self.sheet.source(file)
        found = [figure for figure in self.sheet.run(file).figures if figure["line"] in source.span(region)]
        if len(found) != 1:
            place = f'region "{region}" of {source.name}' if region else source.name
            raise Problem(f"{place} shows {len(found)} figures. Name a region with one plt.show() in it.")
        if not alt.strip():
            raise Problem("a figure's alt is empty. Say what the figure shows.")
        label, svg = escape(self.sheet.fill(alt)), found[0]["svg"]
        return f'<div class="drawing" role="img" aria-label="{label}" data-search-exclude>{svg}</div>'

    def figure(self, file: str, region: str | None = None, *, alt: str, caption: str = "") -> None:
        """The figure that the file, or one region of it, showed."""
        self.html.append(self.captioned(self.drawing(file, region, alt), caption))

    def captioned(self, html: str, caption: str) -> str:
        below = f"<figcaption>{escape(self.sheet.fill(caption))}</figcaption>" if caption else ""
        return f"<figure>{html}{below}</figure>"
