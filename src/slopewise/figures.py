"""A matplotlib backend whose `plt.show()` keeps each figure: an SVG for both themes, and its data."""

import io
import json
import os
import re
from typing import Any

import matplotlib
import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.category import StrCategoryFormatter
from matplotlib.colors import to_hex
from matplotlib.figure import Figure as Drawing
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation

from slopewise.cache import digest
from slopewise.capture import plain, top_level_line
from slopewise.run import Figure

FigureCanvas = FigureCanvasSVG
shown: list[Figure] = []

matplotlib.rcParams.update(json.loads(os.environ.get("SLOPEWISE_MATPLOTLIB", "{}")))
matplotlib.rcParams["svg.fonttype"] = "none"

# The style sheet gives each of these a light and a dark shade.
THEMED = {to_hex(f"C{n}"): f"var(--c{n})" for n in range(5)} | {
    "#000000": "currentColor",
    "#ffffff": "var(--paper)",
    "#808080": "var(--muted)",
}
NOT_FOR_A_PAGE = re.compile(
    r"<metadata>.*?</metadata>|<style.*?</style>|(?<=<g) id=\"[^\"]*\"|font-family: [^;\"]*;? ?", re.DOTALL
)


def show(*_: object, **__: object) -> None:
    for number in pyplot.get_fignums():
        drawing = pyplot.figure(number)
        data = data_behind(drawing)
        shown.append(Figure(line=top_level_line(), svg=inline_svg(drawing, digest(data)), data=data))
    pyplot.close("all")


def unshown() -> bool:
    return bool(pyplot.get_fignums())


def warm_up() -> None:
    """Draw once, so that each child starts with fonts and caches loaded."""
    pyplot.plot([0, 1], marker="o")
    pyplot.xlabel("x")
    show()
    shown.clear()


def inline_svg(drawing: Drawing, salt: str) -> str:
    # savefig would draw everything twice to find the layout.
    if layout := drawing.get_layout_engine():
        layout.execute(drawing)
        drawing.set_layout_engine("none")
    buffer = io.StringIO()
    drawing.patch.set_visible(False)
    with matplotlib.rc_context({"svg.hashsalt": salt}):
        FigureCanvasSVG(drawing).print_svg(buffer)  # type: ignore[no-untyped-call]
    svg = NOT_FOR_A_PAGE.sub("", buffer.getvalue()[buffer.getvalue().index("<svg") :])
    return re.sub(r">\s*\n\s*<", "><", re.sub(r"<[^>]+>", lambda tag: compact(tag[0]), svg)).strip()


def compact(tag: str) -> str:
    tag = re.sub(r"#[0-9a-f]{6}\b", lambda colour: THEMED.get(colour[0], colour[0]), tag)
    if "scale(" not in tag and "matrix(" not in tag:
        tag = re.sub(r"(\.\d\d)\d+", r"\1", tag)
    return re.sub(r"\s+", " ", tag)


def data_behind(drawing: Drawing) -> dict[str, Any]:
    data = {f"text {n}": text.get_text() for n, text in enumerate(drawing.texts, 1)}
    for number, axes in enumerate(drawing.axes, 1):
        panel = f"panel {number} " if len(drawing.axes) > 1 else ""
        data |= {panel + name: plain(value) for name, value in data_in(axes).items()}
    return data


def data_in(axes: Axes) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if axes.axison:
        data["x axis"] = [axes.get_xlabel(), axes.get_xscale()]
        data["y axis"] = [axes.get_ylabel(), axes.get_yscale()]
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        if isinstance(axis.get_major_formatter(), StrCategoryFormatter):
            data[f"{name} categories"] = [label.get_text() for label in axis.get_ticklabels()]
    if titles := "".join(axes.get_title(side) for side in ("left", "center", "right")):
        data["title"] = titles
    if legend := axes.get_legend():
        data["legend"] = [text.get_text() for text in legend.get_texts()]
    for n, line in enumerate(axes.lines, 1):
        data[f"line {n} x"], data[f"line {n} y"] = np.transpose(line.get_xydata())
    for n, group in enumerate(axes.collections, 1):
        if isinstance(group, Quiver):
            data[f"arrows {n}"] = np.column_stack(np.broadcast_arrays(group.X, group.Y, group.U, group.V))
        elif hasattr(group, "get_sizes") and np.size(group.get_sizes()):
            data[f"points {n} x"], data[f"points {n} y"] = np.transpose(group.get_offsets())
        else:
            data[f"shapes {n}"] = [path.vertices for path in group.get_paths()]
        if group.get_array() is not None:
            data[f"shades {n}"] = group.get_array()
    for n, patch in enumerate(axes.patches, 1):
        data[f"shape {n}"] = patch.get_patch_transform().transform(patch.get_path().vertices)
    for n, image in enumerate(axes.images, 1):
        data[f"image {n}"] = image.get_array()
    for n, text in enumerate(axes.texts, 1):
        place = text.xy if isinstance(text, Annotation) else text.get_position()
        data[f"label {n}"] = [text.get_text(), *place]
    return data
