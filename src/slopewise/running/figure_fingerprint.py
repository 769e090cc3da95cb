"""A digest of every stroke of a figure, whatever kind of plot made it. Fonts and processors play no part."""

import hashlib
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure, SubplotParams
from matplotlib.image import AxesImage

STEPS_IN_A_PIXEL = 50
OFF_THE_TIES = 0.3183  # round numbers would fall exactly between two steps, and go either way


class Strokes(RendererBase):
    """matplotlib reduces all else to these few calls."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.size, self.hash = (width, height), hashlib.sha256()

    def note(self, pen: Any, fill: Any, words: object, *places: Any) -> None:
        clip, dashes = pen.get_clip_rectangle(), pen.get_dashes()[1]
        colours = np.multiply([*pen.get_rgb(), pen.get_alpha(), *(() if fill is None else fill)], 5)
        style: tuple[Any, ...] = colours, [pen.get_linewidth(), *(dashes or ())], clip.bounds if clip else ()
        outline, to_page = pen.get_clip_path()
        style += (to_page.transform(outline.vertices),) if outline else ()
        numbers = np.concatenate([np.ravel(part) for part in (*style, *places)])
        steps = np.floor(np.nan_to_num(numbers, nan=1e6).clip(-1e6, 1e6) * STEPS_IN_A_PIXEL + OFF_THE_TIES)
        self.hash.update(repr((words, pen.get_hatch())).encode() + steps.astype("<i8").tobytes())

    def draw_path(self, gc: Any, path: Any, transform: Any, rgbFace: Any = None) -> None:
        self.note(gc, rgbFace, "path", transform.transform(path.vertices))

    def draw_markers(self, gc: Any, mark: Any, size: Any, path: Any, trans: Any, rgbFace: Any = None) -> None:
        self.note(gc, rgbFace, "marks", size.transform(mark.vertices), trans.transform(path.vertices))

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: Any, angle: float, *_: Any, **__: Any
    ) -> None:
        self.note(gc, None, (s, prop.get_weight(), prop.get_style()), x, y, angle, prop.get_size())

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        self.note(gc, None, im.shape, im, x, y, transform.get_matrix() if transform else ())

    def draw_gouraud_triangles(self, gc: Any, corners: Any, colours: Any, transform: Any) -> None:
        self.note(gc, None, "shading", transform.transform(np.reshape(corners, (-1, 2))), colours)

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        return 0.6 * len(s) * prop.get_size(), prop.get_size(), 0.2 * prop.get_size()

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self.size

    def option_scale_image(self) -> bool:
        return True


def fingerprint_of(figure: Figure) -> str:
    """Drawn before any layout, which measures real text, and with no image resampled."""
    strokes, margins = Strokes(*figure.bbox.size), dict(vars(figure.subplotpars))
    smoothing = {image: image.get_interpolation() for image in figure.findobj(AxesImage)}
    adjusted = margins != vars(SubplotParams())
    if adjusted:
        figure.subplots_adjust(**vars(SubplotParams()))
    for image in smoothing:
        image.set_interpolation("none")
    figure.draw(strokes)
    for image, interpolation in smoothing.items():
        image.set_interpolation(interpolation)
    if adjusted:
        figure.subplots_adjust(**margins)
    roughly = [int(20 * margin + OFF_THE_TIES) for margin in margins.values()]
    return f"{strokes.hash.hexdigest()} {list(smoothing.values())} {roughly if adjusted else ''}".rstrip()
