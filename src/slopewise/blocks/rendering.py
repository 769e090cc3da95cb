"""The HTML of each kind of node."""

from html import escape

from slopewise.blocks import nodes, tables, widgets
from slopewise.blocks.editors import editor
from slopewise.blocks.exercises import Exercise
from slopewise.blocks.films import Film
from slopewise.blocks.forms import form
from slopewise.blocks.groups import Held, Program, WidgetWithStill
from slopewise.blocks.html import button, changes, drawing, listing, printout
from slopewise.blocks.page_program import PagePlan
from slopewise.blocks.program_file import attach_program
from slopewise.blocks.questions import Question
from slopewise.pages.page import Page
from slopewise.pages.premises import NOTICE
from slopewise.problems import Problem

CELL = '<div class="cell"></div>'
ASIDE = "an aside, which the code below does not use"
REPLAY_BUTTONS = button("Play", "main play") + button("Back", "back") + button("Step", "step")


class Renderer:
    """In a block that is out of date, the results stay, and the author's words about them do not."""

    def __init__(self, page: Page, plan: PagePlan, is_outdated: bool = False) -> None:
        self.page, self.snippets, self.plan, self.is_outdated = page, page.snippets, plan, is_outdated

    def all_of(self, groups: list[nodes.Node]) -> str:
        parts = []
        for group in groups:
            with self.page.at(group.line):
                parts.append(self.html(group))
        return "".join(parts)

    def html(self, node: nodes.Node) -> str:
        page = self.page
        match node:
            case Program():
                return self.program(node)
            case Held(question, held):
                return self.holding(question, self.all_of(held))
            case WidgetWithStill(widget, still):
                attributes = self.plan.attributes_of(widget) or ""
                return widgets.widget(page, widget, attributes, self.html(still) if still else "")
            case nodes.Code(file, region):
                return listing(self.code_in(file, region))
            case nodes.Output():
                return printout(self.printed_by(node))
            case nodes.Printed(text):
                return printout(text.rstrip("\n"))
            case nodes.Cell():
                return self.cell(node)
            case nodes.Lines() if self.is_outdated:
                return f"<p>{NOTICE.format('table')}</p>"
            case nodes.Lines(file, notes):
                return self.captioned(tables.of_lines(page, file, notes), "")
            case nodes.Table(file, name, columns):
                return self.captioned(tables.of_values(page, file, name, columns), node.caption)
            case nodes.Figure():
                return self.figure(node)
            case nodes.Slider(file):
                film = Film(page, file, node.start)
                return film.html(
                    self.alt(node.alt), node.label, below=node.play and film.demonstration(node.play)
                )
            case nodes.Replay(file):
                film = Film(page, file, node.start)
                code = film.running_code(node.code) if node.code else ""
                return film.html(self.alt(node.alt), "Time", REPLAY_BUTTONS, code)
            case nodes.Exercise() if self.is_outdated:
                return f"<p>{NOTICE.format('exercise')}</p>"
            case nodes.Exercise(file):
                starter, attributes = (
                    listing(Exercise(page, file).starter),
                    self.plan.attributes_of(node) or "",
                )
                return editor("exercise", attributes, "Your answer, in Python", starter, run="Check")
            case nodes.Tool(file):
                return form(page, file, node.examples)
            case nodes.Diff():
                return self.diff(node)
            case nodes.Text(file):
                return listing(
                    self.snippets.read(self.snippets.name(file)), file.rpartition("/")[2], python=False
                )
            case nodes.Download(file):
                name, link = attach_program(page, file)
                return (
                    f'<p><a class="md-button" href="{escape(link)}" download>Download {escape(name)}</a></p>'
                )
        raise TypeError(f"{node} has no HTML of its own")

    def code_in(self, file: str, region: str | None) -> str:
        """In place of a file, the name of a value that holds code."""
        if not file.endswith(".py"):
            return self.page.values.spell(file)
        source = self.snippets.source(file)
        return source.code(source.span(region))

    def printed_by(self, output: nodes.Output) -> str:
        file, region = output.file, output.region
        with self.page.at(output.line):
            text = (
                self.snippets.printed(file, region) if file.endswith(".py") else self.page.values.spell(file)
            )
            if text:
                return text.rstrip("\n")
            place = f' in region "{region}"' if region else ""
            raise Problem(f"{self.snippets.name(file)} prints nothing{place}.")
        return ""

    def question(self, question: nodes.Question) -> str:
        with self.page.at(question.line):
            return Question(self.page, question).html()
        return ""

    def holding(self, question: nodes.Question, held: str) -> str:
        if self.is_outdated:
            return f"<p>{NOTICE.format('question')}</p>{held}"
        return f'{self.question(question)}<div class="after-answer">{held}</div>'

    def program(self, program: Program) -> str:
        code, question = program.code, program.question
        title = "" if code.region else code.file.rpartition("/")[2]
        heading = ": ".join(filter(None, [title, ASIDE if code.aside else ""]))
        shown = listing(self.code_in(code.file, code.region), heading)
        printed = self.printed_by(program.output) if program.output else ""
        if code.live:
            printed = self.snippets.printed(code.file)
        if not (attributes := self.plan.attributes_of(program)):
            output = printout(printed) if program.output else ""
            return shown + (self.holding(question, output) if question else output)
        label = f"{title or f'The lines named {code.region}'}, which you can edit and run"
        asked = self.question(question) if question and not self.is_outdated else ""
        notice = self.holding(question, "") if question and self.is_outdated else ""
        return editor("program" if code.live else "piece", attributes, label, shown, printed, asked) + notice

    def cell(self, cell: nodes.Cell) -> str:
        """A place for mkdocs-jupyter to fill, once the page's cells are all known."""
        source = self.snippets.source(cell.file)
        if not source.is_top_level(span := source.span(cell.region)):
            raise Problem(f'region "{cell.region}" of {source.name} is indented, so it cannot be a cell.')
        self.page.cells.append((source.code(span), self.snippets.printed(cell.file, cell.region)))
        return CELL

    def figure(self, figure: nodes.Figure) -> str:
        source = self.snippets.source(figure.file)
        stills = (each for each in self.snippets.run(figure.file).figures if not each.frames)
        found = [each for each in stills if each.line in source.span(figure.region)]
        if len(found) != 1:
            place = f'region "{figure.region}" of {source.name}' if figure.region else source.name
            raise Problem(f"{place} shows {len(found)} figures. Name a region with one plt.show() in it.")
        return self.captioned(drawing(found[0].svg, self.alt(figure.alt)), figure.caption)

    def diff(self, diff: nodes.Diff) -> str:
        before, after = self.code_in(diff.old, diff.region), self.code_in(diff.new, diff.region)
        if before == after:
            raise Problem(
                f"{self.snippets.name(diff.old)} and {self.snippets.name(diff.new)} do not differ there."
            )
        return changes(before, after)

    def alt(self, text: str) -> str:
        return (
            "A picture, whose description is out of date." if self.is_outdated else self.page.values.alt(text)
        )

    def captioned(self, html: str, caption: str) -> str:
        if not caption:
            return f"<figure>{html}</figure>"
        words = NOTICE.format("caption") if self.is_outdated else escape(self.page.values.fill(caption))
        return f"<figure>{html}<figcaption>{words}</figcaption></figure>"
