"""Pictures that move. The page holds one frame, and the browser fetches the rest and only shows or hides."""

from html import escape
from xml.etree import ElementTree

from slopewise.blocks.editors import attach_json
from slopewise.blocks.html import button, drawing, listing
from slopewise.pages.page import Page
from slopewise.problems import Problem
from slopewise.running.result import Figure

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def one_frame(svg: str, parts: list[int]) -> str:
    root, wanted = ElementTree.fromstring(svg), {str(part) for part in parts}
    for parent in list(root.iter()):
        for group in [child for child in parent if child.get("data-part") not in (None, *wanted)]:
            root.extend(group.findall(f".//{{{SVG}}}defs"))  # a marker is defined where it is first used
            parent.remove(group)
    return ElementTree.tostring(root, encoding="unicode")


class Film:
    def __init__(self, page: Page, file: str, start: int) -> None:
        self.page, self.file = page, file
        films = [figure for figure in page.snippets.run(file).figures if figure.frames]
        if len(films) != 1:
            raise Problem(f"{page.snippets.name(file)} must show one ArtistAnimation, named film.")
        self.film: Figure = films[0]
        self.captions, count = self.for_each_frame("captions"), len(self.film.frames)
        if not -count <= start < count:
            raise Problem(f"start={start} is past the film's {count} frames.")
        self.start, self.marked = start % count, [0] * count
        self.stops: list[int] = []

    def for_each_frame(self, name: str) -> list[str]:
        texts, count = self.page.values.named(self.file, name), len(self.film.frames)
        if not isinstance(texts, list) or len(texts) != count:
            raise Problem(
                f'"{name}" in {self.page.snippets.name(self.file)} needs one text for each of {count} frames.'
            )
        return list(map(str, texts))

    def demonstration(self, label: str) -> str:
        """A button that plays the film's last frames, which the slider then leaves out."""
        stops = self.page.values.named(self.file, "stops")
        places = range(len(self.captions) - len(stops)) if isinstance(stops, list) and stops else ()
        if not isinstance(stops, list) or not all(place in places for place in [self.start, *stops]):
            raise Problem(
                f'"stops" in {self.page.snippets.name(self.file)} must list a place on the slider for each '
                "frame that the button plays. Those frames come last, and start must be before them."
            )
        self.stops = stops
        return f'<div class="controls" data-search-exclude>{button(escape(label), "main demonstrate")}</div>'

    def running_code(self, file: str) -> str:
        """The lines of the file that the film passes through, with the present one marked."""
        source = self.page.snippets.source(file)
        numbers = [source.line_with(part)[0] for part in self.for_each_frame("running")]
        first, last = min(numbers), max(numbers)
        self.marked = [number - first for number in numbers]
        code = listing("\n".join(source.code().split("\n")[first - 1 : last]))
        return f'<div class="numbered" style="--before:{first - 1}">{code}</div>'

    def html(self, alt: str, label: str, buttons: str = "", below: str = "") -> str:
        film, caption = self.film, escape(self.captions[self.start])
        each_frame = {"frames": film.frames, "captions": self.captions, "marked": self.marked}
        kit = {"svg": film.svg, "stops": self.stops, **each_frame}
        last = len(self.captions) - len(self.stops) - 1
        slider = f'type="range" max="{last}" value="{self.start}" autocomplete="off"'
        # The longest caption, unseen, holds the room for them all.
        room = f'<span aria-hidden="true">{escape(max(self.captions, key=len))}</span>'
        return (
            f'<figure class="picture" data-component="picture" data-kit="{attach_json(self.page, kit)}" '
            f'data-drawn-by="{escape(self.page.snippets.name(self.file))}">'
            + drawing(one_frame(film.svg, film.frames[self.start]), alt)
            + f'<div class="controls" data-search-exclude>{buttons}'
            f'<label><span>{escape(label)}</span><input {slider} aria-valuetext="{caption}"></label></div>'
            f'<div class="caption">{room}<span class="now">{caption}</span></div>{below}</figure>'
        )
