"""What the browser is to look at once a block has run: its charts, and its loss."""

from slopewise.blocks import nodes
from slopewise.blocks.groups import Program
from slopewise.pages.page import Page
from slopewise.runtime.messages import Series, Watch


def series_of(chart: nodes.Chart) -> list[Series]:
    return [
        Series(label=label, x=across, y=up, dots=each is chart.dots)
        for each in (chart.dots, chart.lines)
        for label, (across, up) in (each or {}).items()
    ]


def watch_of(page: Page, program: Program, is_outdated: bool) -> Watch:
    code, output = program.code, program.output
    curve = output.curve if output else code.curve if code.live else None
    losses = page.snippets.run(code.file).values.get(curve or "")
    numbers = [loss for loss in losses if isinstance(loss, int | float)] if isinstance(losses, list) else []
    explanation = output and not is_outdated and output.explanation
    return Watch(
        charts=[{"x": chart.x, "y": chart.y, "series": series_of(chart)} for chart in program.charts],
        curve=curve,
        loss=output.loss if output else None,
        axes=(output and output.axes) or code.axes,
        lesson_losses=",".join(f"{loss:.5g}" for loss in numbers),
        explanation=page.values.fill(explanation) if explanation else None,
    )
