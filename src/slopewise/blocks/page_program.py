"""Puts a page's runnable blocks in order, as the one program that the browser is given."""

import json
from concurrent.futures import Future
from html import escape
from typing import Any, TypeGuard

from slopewise import digest
from slopewise.blocks import imports, nodes
from slopewise.blocks.exercises import Exercise
from slopewise.blocks.groups import Program, WidgetWithStill, flattened
from slopewise.blocks.sections import Section
from slopewise.blocks.setup import Files, History, neighbour
from slopewise.blocks.watch import watch_of
from slopewise.pages.page import Page
from slopewise.pages.snippets import PROGRAM
from slopewise.problems import Problem
from slopewise.running.proofs import Claim, Proof
from slopewise.running.result import Run
from slopewise.runtime.messages import Block, PageProgram
from slopewise.runtime.programs import expressions_in
from slopewise.runtime.statements import statements_in

RUNS_ALONE = "this block gives another result after the code above it, so it runs as its own file does."


class PagePlan:
    """The blocks that the browser can run. Any other code on the page stays a listing."""

    def __init__(self, page: Page, sections: list[Section]) -> None:
        self.page = page
        self.proof = Proof(PageProgram(blocks=[], files={}, constants=[]), [])
        self.numbers: dict[int, int] = {}  # each block's place, by its node's id
        self.places: list[tuple[int, str]] = []  # each block's line, and the file that a fault would be in
        self.widgets: dict[int, dict[str, Any]] = {}
        self.proved: Future[Proof | Run] | None = None
        placed = [(section, node) for section in sections for node in flattened(section.groups)]
        outside_boxes = (node for section, node in placed if section.exercise_box is None)
        programs = filter(self.is_meant_to_run, outside_boxes)
        shown = {self.path_of(program.code.file) for program in programs if not program.code.aside}
        main_line, boxes = History(Files(page, shown)), dict[int, History]()
        for section, node in placed:
            box = section.exercise_box
            history = main_line if box is None else boxes.setdefault(box, main_line.branch())
            with page.at(node.line):
                self.add(node, section, history)
        if self.blocks:
            # The proof adds only what follows from these, so they can name the kit before it is finished.
            version = digest(page.site.browser, page.notebook, self.proof, self.widgets)
            self.kit_path = f"assets/kits/{version}.json"
            self.proved = page.snippets.runner.prove(page.path, self.proof)

    @property
    def blocks(self) -> list[Block]:
        return self.proof.program["blocks"]

    def path_of(self, file: str) -> str:
        return self.page.snippets.name(file).removeprefix("snippets/")

    @staticmethod
    def is_meant_to_run(node: nodes.Node) -> TypeGuard[Program]:
        """A whole file with no output is only there to be read."""
        return isinstance(node, Program) and bool(node.code.region or node.shows_output)

    def add(self, node: nodes.Node, section: Section, history: History) -> None:
        if self.is_meant_to_run(node):
            self.add_program(node, section, history.branch() if node.code.aside else history)
        elif isinstance(node, nodes.Exercise) and not section.is_outdated:
            self.add_exercise(node, history.branch())
        elif isinstance(node, WidgetWithStill):
            self.add_widget(node.widget, history.branch())

    def require_runnable(self, code: nodes.Code, files: Files) -> None:
        source, file = self.page.snippets.source(code.file), self.path_of(code.file)
        if not source.is_top_level(span := source.span(code.region)):
            raise Problem(f'region "{code.region}" of {source.name} is indented, so it cannot run.')
        if code.live or not files.can_run(file, span):
            imports.require_whole_file(self.page, file)

    def add_program(self, program: Program, section: Section, history: History) -> None:
        code, file = program.code, self.path_of(program.code.file)
        if code.live and code.region:
            raise Problem(f'only a whole file can be live. Leave out the region "{code.region}".')
        try:
            self.require_runnable(code, history.files)
        except Problem:
            if code.live or program.charts:
                raise
            return
        watch = watch_of(self.page, program, section.is_outdated)
        name = file if code.live else f"{file}#{code.region or ''}"
        block = self.add_block(program, name, file, code.region, history, expressions_in(watch))
        block["watch"] = watch
        if code.live:  # so that a misspelt name fails, as it would in the downloaded file
            block["is_whole_file"] = True
            own = statements_in(block["code"], file, ())
            plain = (each for each in own if not imports.modules_imported_by(each["code"]))
            block["withheld"] = sorted({name for statement in plain for name in statement["binds"]})
        self.proof.claims[-1].on_main_line = section.exercise_box is None and not code.aside
        history.last_block = len(self.blocks) - 1

    def add_exercise(self, node: nodes.Exercise, history: History) -> None:
        exercise, file = Exercise(self.page, node.file), self.path_of(node.file)
        task = exercise.task()
        used = [task["starter"], *(each["code"] for each in (*task["probes"], *task["mistakes"]))]
        # An answer runs under the lesson's program, whether or not the page has shown it.
        program = neighbour(file, PROGRAM.removesuffix(".py"))
        has_program = self.page.snippets.exists(program) and imports.can_run_whole_file(self.page, program)
        under = program if has_program and not task["any_program"] else None
        block = self.add_block(node, file, file, "answer", history, used, under)
        block["task"], block["code"], block["passes_on"] = task, task["starter"], []
        block["withheld"] = exercise.names_asked_for(task["probes"])
        if task["judge"]:
            block["packages"] = imports.browser_packages_of(self.page, task["judge"]["main"])
        imports.require_imports(self.page, exercise.name, task["starter"], self.page.snippets.files(file))
        self.places[-1] = node.line, exercise.name

    def add_widget(self, widget: nodes.Widget, history: History) -> None:
        file, source = self.path_of(widget.file), self.page.snippets.source(widget.file)
        if f"def {widget.function}(" not in source.code():
            raise Problem(f'{source.name} defines no function "{widget.function}".')
        imports.require_whole_file(self.page, file)
        block = self.add_block(widget, file, file, None, history, [])
        block["function"], block["passes_on"] = widget.function, []
        examples = self.page.values.find(widget.examples)[0] if widget.examples else {}
        self.widgets[len(self.blocks) - 1] = {"examples": examples, "address": widget.address}
        # What the file's imports print is no part of the widget.
        run = self.page.snippets.run(file)
        own = (
            text for line, text in run.printed if not source.lines[line - 1].startswith(("import", "from"))
        )
        self.proof.claims[-1].printed = "".join(own)

    def add_block(
        self,
        node: nodes.Node,
        name: str,
        file: str,
        region: str | None,
        history: History,
        also_run: list[str],
        under: str | None = None,
    ) -> Block:
        snippets = self.page.snippets
        source = snippets.source(file)
        span = source.span(region)
        context = history.context_for(file, span, also_run, under)
        alone = History(Files(self.page, ())).context_for(file, span, also_run, under)
        shown, saved_lines = statements_in(source.code(span), file, context["modules"]), source.visible(span)
        places = [(file, saved_lines[statement["line"] - 1]) for statement in shown]
        new = [statement for statement, place in zip(shown, places) if place not in history.ran]
        history.ran.update(places)
        for used in filter(None, (file, under)):
            self.proof.program["files"] |= {
                path: text for path, text in snippets.files(used).items() if path != file
            }
        packages = imports.browser_packages_of(self.page, file)
        block = Block(
            name=name,
            file=file,
            code=source.code(span),
            packages=packages,
            context=context,
            passes_on=new,
            withheld=[],
            is_whole_file=False,
        )
        self.numbers[id(node)] = len(self.blocks)
        self.blocks.append(block)
        self.places.append((node.line, source.name))
        self.proof.claims.append(Claim(snippets.printed(file, region), False, len(new) < len(shown), alone))
        return block

    def attributes_of(self, node: nodes.Node) -> str | None:
        """What ties a block's HTML to the program. None for a node that is no part of it."""
        if (number := self.numbers.get(id(node))) is None:
            return None
        block = self.blocks[number]
        after = "" if block["context"]["after"] is None else f' data-after="{block["context"]["after"]}"'
        kit = escape(self.page.link_to(self.kit_path))
        return f'data-live="{escape(block["name"])}" data-kit="{kit}" data-block="{number}"{after}'

    def finish(self) -> None:
        """Waits for the proof, reports its faults, and publishes the program with what was measured."""
        page, proof = self.page, self.proved.result() if self.proved else None
        self.proved = None
        if isinstance(proof, Run):
            page.problems.setdefault(str(proof.failure), f"{page.path}:1")
        elif proof:
            for number, fault in proof.faults.items():
                line, file = self.places[number]
                page.problems.setdefault(f"{file}: {fault}", f"{page.path}:{line}")
            page.notices += [f"{page.path}:{self.places[number][0]}: {RUNS_ALONE}" for number in proof.apart]
            kit = page.site.browser | {
                "notebook": page.notebook,
                "page": proof.program,
                "widgets": self.widgets,
            }
            page.attach(self.kit_path, json.dumps(kit, separators=(",", ":")).encode())
