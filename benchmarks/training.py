"""How long Part 4's programs train in the page, and how often the playground redraws under a drag."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.pages import course_in_browser, seconds_until
from benchmarks.timing import ROOT, alone
from tests.support.browsers import ready

LESSONS = ("yes-or-no", "automatic-gradients", "handwritten-digits", "next-letter")
# One move for each of the screen's frames, as a mouse gives.
DRAG = """async (block) => {
  const canvas = block.querySelector("canvas"), box = canvas.getBoundingClientRect();
  let frames = 0;
  block.addEventListener("frame", () => frames++);
  const started = performance.now();
  while (performance.now() - started < 3000) {
    const clientY = box.top + box.height * (0.5 + Math.sin(performance.now() / 300) / 3);
    canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: box.left + box.width / 2, clientY }));
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - started) / 1000 / frames;
}"""
FIRST_POINT = """async (block) => {
  const [x, y] = (await (await fetch(block.dataset.kit)).json()).widgets[0].examples.Line.points[0];
  const box = block.querySelector("canvas").getBoundingClientRect();
  return [box.left + box.width * (x + 1) / 2, box.top + box.height * (1 - y) / 2];
}"""

FIRST_FRAME_SECONDS = {"Line": 0.005, "Bend": 0.015, "Ring": 0.015}
TIME_A_FIRST_FRAME = """
import sys, timeit
from examples import examples
from models import play
print(min(timeit.repeat(lambda: next(play(**examples[sys.argv[1]])), number=1, repeat=20)))
"""


def first_frame_seconds(example: str) -> float:
    command = [sys.executable, "-B", "-c", TIME_A_FIRST_FRAME, example]
    return float(subprocess.check_output(command, cwd=ROOT / "snippets/playground"))


def measure(folder: Path) -> Iterator[str]:
    for example, most in FIRST_FRAME_SECONDS.items():
        yield alone(
            f"the playground: {example}'s first frame, in CPython", first_frame_seconds(example), most
        )
    with course_in_browser(folder) as (browser, origin):
        page = browser.new_page()
        for lesson in LESSONS:
            page.goto(f"{origin}/site/lessons/{lesson}/")
            block = ready(page, "[data-component=program]")
            _, *times = (seconds_until(block, "[role=status]", "^Finished") for _ in range(4))
            yield alone(f"{lesson}: its program, with Python loaded", statistics.median(times), 3)
        page.goto(f"{origin}/site/playground/#example=Line")
        block = ready(page, "[data-component=widget]")
        block.locator(".shown .chart").wait_for()
        block.locator("canvas").evaluate("(canvas) => canvas.scrollIntoView({ block: 'center' })")
        page.mouse.move(*block.evaluate(FIRST_POINT))
        page.mouse.down()
        yield alone("the playground: between redraws, dragging 1 of 50 points", block.evaluate(DRAG), 1 / 30)
