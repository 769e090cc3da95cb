"""What a watched program gets in place of plots and missing packages."""

import io
import opcode
import os
import sys
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn

PLOTTING = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly"}
PROGRESS = {"tqdm", "IPython"}
UNPACK = opcode.opmap["UNPACK_SEQUENCE"]
SAVE_A_PICTURE = {"savefig", "imsave", "save", "write_image", "write_html", "PdfPages"}
# This is a PNG of one white pixel.
BLANK_PICTURE = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000b49444154789c63f80f040009fb03fdfb5e6b2b0000000049454e44ae426082"
)


def save_blank_picture(fname: object = None, *_: object, **options: object) -> "Skipped":
    """The program may go on to use the file. The parameter's name is matplotlib's."""
    if isinstance(fname, str | os.PathLike):
        path = os.fspath(fname)
        if not os.path.splitext(path)[1] and not options.get("format"):
            path += ".png"
        with open(path, "wb") as file:
            file.write(BLANK_PICTURE)
    elif isinstance(fname, io.BufferedIOBase):
        fname.write(BLANK_PICTURE)
    return Skipped()


class Skipped:
    """Takes any call, and does nothing. A progress bar passes its items on."""

    __all__ = ("figure", "legend", "plot", "savefig", "scatter", "show", "title")

    def __init__(self, items: Iterable[Any] | None = None) -> None:
        self.items = items

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in SAVE_A_PICTURE:
            return save_blank_picture
        if name == "trange":
            return lambda *bounds, **_: Skipped(range(*bounds))
        return Skipped()

    def __call__(self, *given: Any, **_: Any) -> "Skipped":
        is_bar = len(given) == 1 and hasattr(given[0], "__iter__")
        return Skipped(given[0] if is_bar else None)

    def __iter__(self) -> Iterator[Any]:
        caller = sys._getframe(1)
        operation, wanted = caller.f_code.co_code[caller.f_lasti :][:2]
        if operation == UNPACK:  # as in: figure, axes = plt.subplots()
            return iter([Skipped()] * wanted)
        return iter([Skipped()] * 20 if self.items is None else self.items)

    def __setitem__(self, *_: object) -> None:
        pass

    __getitem__ = __enter__ = __call__
    __exit__ = __setitem__


class Missing:
    """A package that is not here. The program may train before it uses it."""

    def __init__(self, error: ImportError) -> None:
        self.error = error

    def __getattr__(self, name: str) -> "Missing":
        return self

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise self.error.with_traceback(None)

    __getitem__ = __iter__ = __mro_entries__ = __call__
