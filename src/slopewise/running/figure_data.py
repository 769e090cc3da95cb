"""The data behind a matplotlib figure: the part of its record that a person can read."""

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.category import StrCategoryFormatter
from matplotlib.collections import Collection as Group
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation, Text

from slopewise.running.values import plain


def data_behind(drawing: Figure, moving: Collection[Artist]) -> dict[str, Any]:
    data = {f"text {n}": text.get_text() for n, text in enumerate(drawing.texts, 1) if text not in moving}
    for number, axes in enumerate(drawing.axes, 1):
        panel = f"panel {number} " if len(drawing.axes) > 1 else ""
        marks = (*axes.lines, *axes.collections, *axes.patches, *axes.images, *axes.texts)
        found = labels_of(axes) | data_of(mark for mark in marks if mark not in moving)
        data |= {panel + name: value for name, value in found.items()}
    return data


def labels_of(axes: Axes) -> dict[str, Any]:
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
    return data


def data_of(artists: Iterable[Artist]) -> dict[str, Any]:
    marks = list(artists)
    data: dict[str, Any] = {}
    for n, line in enumerate((mark for mark in marks if isinstance(mark, Line2D)), 1):
        data[f"line {n} x"], data[f"line {n} y"] = np.transpose(line.get_xydata())
    for n, group in enumerate((mark for mark in marks if isinstance(mark, Group)), 1):
        if isinstance(group, Quiver):
            data[f"arrows {n}"] = np.column_stack(np.broadcast_arrays(group.X, group.Y, group.U, group.V))
        elif hasattr(group, "get_sizes") and np.size(group.get_sizes()):
            data[f"points {n} x"], data[f"points {n} y"] = np.transpose(group.get_offsets())
        else:
            data[f"shapes {n}"] = [path.vertices for path in group.get_paths()]
        if group.get_array() is not None:
            data[f"shades {n}"] = group.get_array()
    for n, patch in enumerate((mark for mark in marks if isinstance(mark, Patch)), 1):
        data[f"shape {n}"] = patch.get_patch_transform().transform(patch.get_path().vertices)
    for n, image in enumerate((mark for mark in marks if isinstance(mark, AxesImage)), 1):
        data[f"image {n}"] = image.get_array()
    for n, text in enumerate((mark for mark in marks if isinstance(mark, Text)), 1):
        place = text.xy if isinstance(text, Annotation) else text.get_position()
        data[f"label {n}"] = [text.get_text(), *place]
    return {name: plain(value) for name, value in data.items()}
