"""A lesson's page as a notebook: the same prose and the same nodes, in plain Markdown and cells."""

import re
from base64 import b64encode
from html import escape
from mimetypes import guess_type
from urllib.parse import unquote, urljoin

from slopewise.blocks import nodes
from slopewise.blocks.exercises import Exercise
from slopewise.blocks.page_program import PagePlan
from slopewise.blocks.questions import Question
from slopewise.blocks.rendering import Renderer
from slopewise.blocks.sections import Section, sections_in
from slopewise.downloads.notebook import Notebook
from slopewise.pages.page import Page
from slopewise.pages.premises import NOTICE, as_it_stands
from slopewise.pages.prose import fill_prose
from slopewise.pages.syntax import Piece

BOX = re.compile(r'(?P<indent> *)(?P<kind>!!!|\?\?\?\+?) +(?P<name>[\w -]+?)(?: +"(?P<title>.*)")?')
LINK = re.compile(r"(?<!!)\[(?P<text>[^][]+)\]\((?!\w+:)(?P<path>[^)#\s]*)(?P<anchor>#[^)\s]*)?\)")
IMAGE = re.compile(r"""(!\[[^]]*\]\(|<img\b[^>]*?\ssrc=["'])(?!\w+:|//)([^)"'\s]+)""")
ATTRIBUTES = re.compile(r"\n?\{:? *[.#][^{}\n]*\}")
# A dollar outside code would open a formula.
DOLLAR = re.compile(r"(`+).*?\1|\$")


def without_boxes(lines: list[str]) -> list[str]:
    """Each box becomes a heading, with what it held moved to the margin."""
    flat, depth = [], 0
    for line in lines:
        if line.strip():
            depth = min(depth, (len(line) - len(line.lstrip(" "))) // 4)
        if box := BOX.fullmatch(line):
            flat.append(f"{'#' * (depth + 3)} {box['title'] or box['name'].capitalize()}")
            depth += 1
        else:
            flat.append(line[4 * depth :])
    return flat


class BlockCells:
    """Code becomes cells. Other nodes keep their HTML, which notebooks show."""

    def __init__(self, page: Page, section: Section, notebook: Notebook) -> None:
        self.page, self.snippets, self.notebook = page, page.snippets, notebook
        self.renderer = Renderer(page, PagePlan(page, []), section.is_outdated)

    def add_html(self, html: str) -> None:
        self.notebook.add_text(html.replace("$", "<span>$</span>"))

    def add_caption(self, text: str) -> None:
        self.add_html(f"<p><em>{escape(self.renderer.alt(text))}</em></p>")

    def add_output(self, file: str, region: str | None, title: str) -> None:
        source = self.snippets.source(file)
        if not self.notebook.ran[source.name].issuperset(source.visible(source.span(region))):
            self.notebook.add_folded(file, source.span(region), title)

    def add(self, node: nodes.Node) -> None:
        notebook = self.notebook
        match node:
            case nodes.Code(file, region) | nodes.Cell(file, region) if file.endswith(".py"):
                source = self.snippets.source(file)
                span = source.span(region)
                (notebook.add_editable if source.is_top_level(span) else notebook.add_listing)(file, span)
            case nodes.Output(file, region) if file.endswith(".py"):
                self.add_output(file, region, "Show the output")
            case nodes.Figure(file, region):
                self.add_output(file, region, "Draw the figure")
                self.add_caption(node.caption or node.alt)
            case nodes.Slider(file) | nodes.Replay(file):
                end = self.snippets.source(file).span().stop
                code = notebook.start(file, range(end, end)) + "play(film, captions)"
                notebook.add_code(code, "Draw the moving picture")
                self.add_caption(node.alt)
            case nodes.Widget():
                self.add_html(
                    "<p><em>On the lesson's web page, you can try this with your own input.</em></p>"
                )
            case nodes.Chart():
                pass  # A notebook's figures follow the reader's run already.
            case nodes.Question():
                is_outdated = self.renderer.is_outdated
                self.add_html(NOTICE.format("question") if is_outdated else Question(self.page, node).still())
            case nodes.Exercise(file) if not self.renderer.is_outdated:
                # The starter is text to copy, since its blanks would stop a run of the whole notebook.
                notebook.add_text(f"Start from this:\n\n```python\n{Exercise(self.page, file).starter}```")
                start = notebook.start(file, self.snippets.source(file).span("answer"), save=True)
                notebook.add_code(start + "# Your answer")
            case nodes.Printed(text):
                notebook.add_text(text)
            case _:
                self.add_html(self.renderer.html(node))


def plain_prose(page: Page, piece: Piece) -> str:
    site_url = page.site.url

    def linked(link: re.Match[str]) -> str:
        if not (site_url and link["path"]):
            return link["text"]
        path = urljoin(page.path, link["path"])
        if path.endswith(".md"):
            path = path.removesuffix(".md") + ("/" if page.url.endswith("/") else ".html")
        return f"[{link['text']}]({urljoin(site_url, re.sub(r'index/$', '', path))}{link['anchor'] or ''})"

    def embedded(image: re.Match[str]) -> str:
        """Markdown's paths start from the page's file, and HTML's from its address."""
        path = unquote(urljoin(page.path if image[1][0] == "!" else page.url, image[2]))
        file = page.snippets.root / (path if path.startswith("lessons/") else page.site.docs / path)
        content = page.snippets.read_bytes(file) if file.is_file() else b""  # the link check names it
        return f"{image[1]}data:{guess_type(path)[0]};base64,{b64encode(content).decode()}"

    def as_maths(latex: str, display: bool) -> str:
        fence = "\0\0" if display else "\0"
        return fence + latex.strip().replace(r"\$", "\\\0") + fence

    prose = "\n".join(fill_prose(page, piece, lambda text: re.sub(r"[\\`*_<[|]", r"\\\g<0>", text), as_maths))
    prose = DOLLAR.sub(lambda match: match[0] if match[1] else "<span>$</span>", prose)
    return IMAGE.sub(embedded, LINK.sub(linked, ATTRIBUTES.sub("", prose))).replace("\0", "$")


def as_notebook(page: Page, markdown: str, first_line: int = 1) -> str:
    notebook = Notebook(page)
    lines = without_boxes(as_it_stands(page, markdown.split("\n"), first_line))
    for section in sections_in(page, lines, first_line):
        piece = section.piece
        if piece.kind == "block":
            cells = BlockCells(page, section, notebook)
            for node in section.nodes:
                with page.at(node.line):
                    cells.add(node)
        elif piece.kind == "fence":
            notebook.add_text("\n".join(piece.lines))
        else:
            for part in re.split(r"\n(?=#+ )", plain_prose(page, piece)):
                notebook.add_text(part.strip("\n"))
    return notebook.as_json()
