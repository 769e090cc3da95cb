"""The small pieces of HTML that several words share."""

from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def coloured(code: str) -> str:
    html = highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)).removesuffix("\n")
    return html.replace('<span class="w"> </span>', " ")


def in_lines(html: str, code: str) -> str:
    """Each line knows its indent, so that on a phone it wraps to the right of where it began."""
    indents = (len(line) - len(line.lstrip(" ")) for line in code.split("\n"))
    styles = (f' style="--indent:{indent}"' if indent else "" for indent in indents)
    return "".join(
        f'<span class="line"{style}>{line}\n</span>' for style, line in zip(styles, html.split("\n"))
    )


def listing(code: str, title: str = "") -> str:
    code = code.removesuffix("\n")
    above = f'<span class="filename">{escape(title)}</span>' if title else ""
    return f'<div class="highlight">{above}<pre><code>{in_lines(coloured(code), code)}</code></pre></div>'


def printed(html: str, role: str = "") -> str:
    announced = f' role="{role}" aria-label="Output"' if role else ""
    body = f'<span class="label">Output</span><pre tabindex="0"{announced}><samp>{html}</samp></pre>'
    return f'<div class="printed" data-search-exclude>{body}</div>'


def printout(text: str, role: str = "") -> str:
    return printed(escape(text), role)
