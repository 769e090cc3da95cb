"""A matplotlib backend whose `plt.show()` keeps each figure: an SVG for both themes, and what it drew."""

import io
import json
import os
import re
import sys
import warnings
from itertools import chain
from typing import Any

import matplotlib
from matplotlib import pyplot
from matplotlib.animation import ArtistAnimation
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.collections import QuadMesh
from matplotlib.colors import to_hex
from matplotlib.figure import Figure as Drawing

from slopewise import digest
from slopewise.running.capture import top_level_line
from slopewise.running.figure_data import data_behind, data_of
from slopewise.running.figure_fingerprint import fingerprint_of
from slopewise.running.result import Figure
from slopewise.running.svg import THEMED, for_a_page

FigureCanvas = FigureCanvasSVG
shown: list[Figure] = []
# Another release may choose other ticks, so its fingerprints are not compared with this one's.
DRAWN_BY = "matplotlib {}.{}".format(*matplotlib.__version_info__[:2])

matplotlib.rcParams.update(json.loads(os.environ.get("SLOPEWISE_MATPLOTLIB", "{}")))
matplotlib.rcParams["svg.fonttype"] = "none"
warnings.filterwarnings("ignore", "The figure layout has changed to tight")


def prepare_for(code: str) -> None:
    """A snippet that lays out its own figures does without the course's layout."""
    if re.search(r"tight_layout|subplots_adjust", code):
        matplotlib.rcParams["figure.constrained_layout.use"] = False


def show(*_: object, **__: object) -> None:
    shown.extend(captured(pyplot.figure(number)) for number in pyplot.get_fignums())
    pyplot.close("all")


def captured(drawing: Drawing) -> Figure:
    """A film has every moving part drawn at once, each under its number."""
    frames = frames_of(drawing)
    parts = {artist: n for n, artist in enumerate(dict.fromkeys(chain(*frames)))}
    numbered = [[parts[artist] for artist in frame] for frame in frames]
    data = data_behind(drawing, parts) | ({"frames": list(map(data_of, frames))} if frames else {})
    layout = drawing.get_layout_engine()
    drawing.set_layout_engine("none")  # or each draw would work it out again
    if parts:
        drawing.draw_without_rendering()  # an animation starts at the first draw, and hides its artists
    for artist, number in parts.items():
        artist.set(visible=True, in_layout=False, gid=f"part-{number}")
        if arrow := getattr(artist, "arrow_patch", None):  # an annotation draws it outside its own group
            arrow.set_gid(artist.get_gid())
    fingerprint = digest(fingerprint_of(drawing), numbered)[:8]
    if layout:
        layout.execute(drawing)
    keep_colours_on_heatmaps(drawing)
    drawing.patch.set_visible(False)
    with matplotlib.rc_context({"svg.hashsalt": fingerprint}), io.StringIO() as svg:
        FigureCanvasSVG(drawing).print_svg(svg)  # type: ignore[no-untyped-call]
        return Figure(top_level_line(), for_a_page(svg.getvalue()), data, fingerprint, numbered)


def frames_of(drawing: Drawing) -> list[list[Artist]]:
    """The artists in each frame of the snippet's `film`, if it has one on this figure."""
    film = getattr(sys.modules["__main__"], "film", None)
    frames: list[Any] = list(film.new_frame_seq()) if isinstance(film, ArtistAnimation) else []
    return frames if any(artist.get_figure(root=True) is drawing for artist in chain(*frames)) else []


def keep_colours_on_heatmaps(drawing: Drawing) -> None:
    """A heatmap is the same in both themes, so what lies on it must be too. One shade off does that."""
    for axes in drawing.axes:
        if axes.images or any(isinstance(c, QuadMesh) or getattr(c, "filled", 0) for c in axes.collections):
            marks: list[Any] = [*axes.texts, *axes.lines]
            for mark in marks:
                box = mark.get_window_extent()
                if (colour := to_hex(mark.get_color())) in THEMED and axes.bbox.overlaps(box):
                    mark.set_color(f"#{int(colour[1:], 16) ^ 1:06x}")


def warm_up() -> None:
    """Draw once, so that each child starts with fonts and caches loaded."""
    pyplot.plot([0, 1], marker="o")
    pyplot.xlabel("x")
    show()
    shown.clear()
