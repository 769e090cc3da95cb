"""What a reader can take from a lesson: its program, its notebook, and where they are online."""

from html import escape
from urllib.parse import quote, urlsplit

from slopewise.blocks.program_file import attach_program
from slopewise.downloads.page_to_notebook import as_notebook
from slopewise.pages.page import Page
from slopewise.pages.snippets import PROGRAM

FINISHED = (
    '<p class="finished" data-search-exclude>'
    '<label><input type="checkbox" autocomplete="off"> I have finished this lesson</label></p>'
)
WITH_ANSWERS = (
    '<label class="with-answers"><input type="checkbox" autocomplete="off"> Print with answers</label>'
)


def online(page: Page) -> dict[str, str]:
    """Colab opens a notebook from a GitHub branch: here, the one that `mkdocs gh-deploy` publishes to."""
    address = urlsplit(page.site.repository or "")
    if address.hostname not in ("github.com", "www.github.com"):
        return {}
    repository = address.path.strip("/").removesuffix(".git")
    published = quote(f"{repository}/blob/{page.site.branch}/{page.notebook}")
    return {
        "Open in Colab": f"https://colab.research.google.com/github/{published}",
        "Code on GitHub": f"https://github.com/{quote(f'{repository}/tree/HEAD/snippets/{page.snippets.folder}')}",
    }


def offer(page: Page, markdown: str, first_line: int) -> str:
    """Attach the lesson's downloads, and return their buttons. Any other page has none."""
    if not page.notebook:
        return ""
    name, link = attach_program(page, PROGRAM)
    notebook = as_notebook(page, markdown, first_line).encode()
    saved = {
        "Program (.py)" if name == PROGRAM else "Program and data (.zip)": link,
        "Notebook (.ipynb)": page.attach(page.notebook, notebook),
    }
    buttons = "".join(
        f'<a class="md-button" href="{escape(link)}"{" download" * (text in saved)}>{text}</a>'
        for text, link in (saved | online(page)).items()
    )
    title = '<p id="take-it-with-you">Take it with you</p>'
    opening = '<nav class="downloads" aria-labelledby="take-it-with-you" data-search-exclude>'
    return f"{FINISHED}{opening}{title}{buttons}{WITH_ANSWERS}</nav>"
