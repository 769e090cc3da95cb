"""Values and maths in a page's prose."""

import re
from collections.abc import Callable

from math_core import LatexError, LatexToMathML

from slopewise.pages.formats import as_code, as_latex
from slopewise.pages.page import Page
from slopewise.pages.premises import without_omitted
from slopewise.pages.syntax import INLINE, VALUE, Piece
from slopewise.problems import Problem

MATHS = LatexToMathML(fancy_error=False)


def mathml(latex: str, display: bool) -> str:
    try:
        html = MATHS.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        raise Problem(f"cannot typeset {latex.strip()}: {error}") from None
    return f'<div class="formula scrolls" tabindex="0">{html}</div>' if display else html


def fill_prose(
    page: Page, piece: Piece, as_text: Callable[[str], str], as_maths: Callable[[str, bool], str]
) -> list[str]:
    """The lines with their values in place. The callers say how text and maths are kept from Markdown."""
    prose = "\n".join(piece.lines)

    def replace(match: re.Match[str]) -> str:
        with page.at(piece.line + prose.count("\n", 0, match.start())):
            if match["unclosed"]:
                raise Problem(f"{match[0]} is never closed.")
            if match["code"]:
                inside = re.compile(VALUE)
                return inside.sub(lambda value: in_code(page.values.fill(value[0], as_code)), match[0])
            if latex := match["inline"] or match["display"]:
                return as_maths(page.values.fill(latex, as_latex), bool(match["display"]))
            text = page.values.fill(match[0])
            return text if re.fullmatch(r"−?[\d,]*\.?\d+", text) else as_text(text)
        return ""

    def in_code(text: str) -> str:
        return as_text(text) if re.search(r"[`|\n]", text) else text

    return without_omitted(INLINE.sub(replace, prose))
