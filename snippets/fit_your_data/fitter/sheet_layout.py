"""Reads from an .xlsx file what calamine does not tell: what is hidden, and how a cell is shown.

The element and attribute names are those of SpreadsheetML (ECMA-376). Rows and columns count from 0.
"""

import posixpath
import re
from functools import cache
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

BUILT_IN_PERCENT_FORMATS = {"9", "10"}
LITERAL_IN_A_FORMAT = re.compile(r'"[^"]*"|[\\_*].|\[[^]]*\]')
# Extensions to the format have an "f" and a "row" of their own, so the namespace matters.
NAMESPACES = (
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://purl.oclc.org/ooxml/spreadsheetml/main",
)
ELEMENTS = {f"{space} {name}": name for space in NAMESPACES for name in ("col", "row", "c", "v", "is", "f")}
TRUE = ("1", "true")

Position = tuple[int, int]


@cache
def column_index(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in TRUE or float(attributes.get(size, 1)) == 0


class SheetLayout:
    """Reads a sheet's XML as a stream, since it can have millions of elements."""

    def __init__(self, xml: IO[bytes], percent_styles: set[str]) -> None:
        # Only the cells that hold something count towards the size, and not those that are only formatted.
        self.height = self.width = 0
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.percentages: list[Position] = []
        self.formula_results: dict[Position, str] = {}

        self.percent_styles = percent_styles
        self.row = self.column = -1
        self.cell: dict[str, str] = {}
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self.start_element
        self.parser.ParseFile(xml)

    def start_element(self, name: str, attributes: dict[str, str]) -> None:
        self.parser.CharacterDataHandler = None
        match ELEMENTS.get(name):
            case "c":
                address, self.cell = attributes.get("r"), attributes
                self.column = column_index(address.rstrip("0123456789")) if address else self.column + 1
            case "v" | "is" | "f" as content:
                self.start_content(content)
            case "row":
                self.row = int(attributes["r"]) - 1 if "r" in attributes else self.row + 1
                self.column = -1
                if is_hidden(attributes, "ht"):
                    self.hidden_rows.add(self.row)
            case "col" if is_hidden(attributes, "width"):
                self.hidden_columns.update(range(int(attributes["min"]) - 1, int(attributes["max"])))

    def start_content(self, content: str) -> None:
        position = self.row, self.column
        self.height = self.row + 1
        if self.column >= self.width:
            self.width = self.column + 1
        if content == "f" and self.cell.get("t") != "str":  # A result that is text may rightly be empty.
            self.formula_results[position] = ""
        elif content == "v" and position in self.formula_results:
            self.parser.CharacterDataHandler = self.add_to_result
        if self.cell.get("s", "0") in self.percent_styles:
            self.percentages.append(position)

    def add_to_result(self, text: str) -> None:
        self.formula_results[self.row, self.column] += text.strip()


class WorkbookParts:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.workbook = self.part("xl/workbook.xml")
        self.links = self.part("xl/_rels/workbook.xml.rels")
        self.percent_styles = self.find_percent_styles()

    def part(self, path: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.archive.read(path))

    def linked_path(self, attribute: str, ending: str) -> str | None:
        for link in self.links:
            if link.attrib[attribute].rpartition("/")[2] == ending:
                return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        return None

    def sheet_path(self, name: str) -> str:
        (sheet,) = (each for each in self.workbook.iterfind("{*}sheets/*") if each.get("name") == name)
        (link,) = (value for key, value in sheet.items() if key.endswith("}id"))
        return self.linked_path("Id", link) or ""

    def find_percent_styles(self) -> set[str]:
        if not (path := self.linked_path("Type", "styles")):
            return set()
        styles = self.part(path)
        formats = set(BUILT_IN_PERCENT_FORMATS)
        for custom in styles.iterfind("{*}numFmts/*"):
            if "%" in LITERAL_IN_A_FORMAT.sub("", custom.attrib["formatCode"]):
                formats.add(custom.attrib["numFmtId"])
        return {
            str(n)
            for n, style in enumerate(styles.iterfind("{*}cellXfs/*"))
            if style.get("numFmtId") in formats
        }

    def layout_of(self, name: str) -> SheetLayout:
        return SheetLayout(self.archive.open(self.sheet_path(name)), self.percent_styles)

    def unsaved_formulas(self, layout: SheetLayout) -> list[Position]:
        """A program that cannot calculate stores no result, or stores 0 and asks Excel to work it out."""
        results = layout.formula_results
        recalculates = any(each.get("fullCalcOnLoad") in TRUE for each in self.workbook.iterfind("{*}calcPr"))
        has_placeholders = recalculates and set(results.values()) <= {"0", ""}
        return [position for position, result in results.items() if has_placeholders or not result]
