"""The small pieces of HTML that several directives share."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

MOST_REMEMBERED = 2000  # listings, so that a preview colours each only once


@lru_cache(maxsize=MOST_REMEMBERED)
def coloured(code: str) -> str:
    html = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)).removesuffix("\n")
    return re.sub(r'<span class="[nw]">([^<]*)</span>', r"\1", html)  # names and spaces have no colour


def in_lines(html: str, code: str) -> str:
    """Each line knows its indent, so that on a phone it wraps to the right of where it began."""
    indents = (len(line) - len(line.lstrip(" ")) for line in code.split("\n"))
    # A line may wrap after an opening bracket, and never inside ->. editor.ts keeps the same rules.
    html = re.sub(r"\((?!\))", "(<wbr>", html).replace('"o">-&gt;', '"o whole">-&gt;')
    styles = (f' style="--indent:{indent}"' if indent else "" for indent in indents)
    return "".join(
        f'<span class="line"{style}>{line}\n</span>' for style, line in zip(styles, html.split("\n"))
    )


def listing(code: str, title: str = "", python: bool = True) -> str:
    code = code.removesuffix("\n")
    above = f'<span class="filename">{escape(title)}</span>' if title else ""
    lines = in_lines(coloured(code) if python else escape(code), code)
    return f'<div class="highlight">{above}<pre><code>{lines}</code></pre></div>'


def printed(html: str, role: str = "") -> str:
    announced = f' role="{role}" aria-label="Output"' if role else ""
    wraps = "" if "  " in html else ' class="wraps"'  # columns must not wrap, and sentences should
    body = f'<span class="label">Output</span><pre tabindex="0"{wraps}{announced}><samp>{html}</samp></pre>'
    return f'<div class="printed" data-search-exclude>{body}</div>'


def printout(text: str, role: str = "") -> str:
    """A long sentence wraps, even among columns."""
    return printed(re.sub(r"(?m)^(?!.*  ).{80,}", r'<span class="wraps">\g<0></span>', escape(text)), role)


def drawing(svg: str, alt: str) -> str:
    return f'<div class="drawing" role="img" aria-label="{escape(alt)}" data-search-exclude>{svg}</div>'


def button(text: str, classes: str, attributes: str = "") -> str:
    return f'<button type="button" class="{classes}" {attributes}>{text}</button>'


def changes(old: str, new: str) -> str:
    """All of the old code, with what to remove and what to add."""
    before, after = old.rstrip("\n").split("\n"), new.rstrip("\n").split("\n")
    html = ""
    for kind, start, stop, new_start, new_stop in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = before[start:stop], after[new_start:new_stop]
        for tag, lines in [("span", removed)] if kind == "equal" else [("del", removed), ("ins", added)]:
            code = "\n".join(lines)
            html += f"<{tag}>{in_lines(coloured(code), code)}</{tag}>" if lines else ""
    return f'<div class="highlight changes"><pre><code>{html}</code></pre></div>'
