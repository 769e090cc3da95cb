"""A snippet as a download: the file itself, or a zip of it with all that it imports and reads."""

import io
import zipfile

from slopewise.pages.page import Page


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A ZipInfo has a fixed date, so the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def attach_program(page: Page, file: str) -> tuple[str, str]:
    """The download's name, and the page's link to it."""
    files = {name: text.encode(errors="surrogateescape") for name, text in page.snippets.files(file).items()}
    if len(files) == 1:
        name, content = file.rpartition("/")[2], next(iter(files.values()))
    else:
        name, content = f"{page.stem}.zip", zipped(files)
    return name, page.attach(f"downloads/{page.stem}/{name}", content)
