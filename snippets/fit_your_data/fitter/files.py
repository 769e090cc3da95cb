"""Opens the reader's file, and hands it to the reader of text or of workbooks."""

from pathlib import Path

from fitter.grid import Grid
from fitter.refusal import Refusal
from fitter.text_file import read_text

MOST_MEGABYTES = 20
ZIP_SIGNATURE = b"PK\x03\x04"
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read_grid(path: Path, sheet: str | None) -> Grid:
    most_bytes = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"{error.strerror}. Check the file's name.") from None
    if len(data) > most_bytes:
        raise Refusal(f"the file is over {MOST_MEGABYTES} MB. Keep fewer rows or columns.")
    if data.startswith(OLD_OFFICE_SIGNATURE):
        raise Refusal("this is an old .xls workbook, or one with a password. Save it as .xlsx, with none.")
    if data.startswith(ZIP_SIGNATURE):
        from fitter.workbook import read_workbook  # Here, so that a text file does not wait for it.

        return read_workbook(data, sheet)
    return read_text(data)
