"""Gathers the notices of all that a site redistributes into one text."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata, resources
from pathlib import Path

from slopewise import PACKAGE

FILE = "licences.txt"
RULE = "=" * 100
INTRODUCTION = "This site includes the software, fonts and data below. Each stays under its own terms.\n"


def notice(title: str, texts: Iterable[str]) -> str:
    """Empty when there is no text, so that a title alone never passes for a notice."""
    body = "\n\n".join(text.strip("\n") for text in texts)
    return body and f"\n\n{RULE}\n{title}\n{RULE}\n\n{body}\n"


def texts_in(folder: Path) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "NOTICE")):
            yield path.read_text(encoding="utf-8")


def of_npm_packages(node_modules: Path) -> str:
    notices = set()  # Deno links a package into each one that needs it
    for name in ("[!@]*", "@*/*"):
        for manifest in node_modules.glob(f".deno/*/node_modules/{name}/package.json"):
            package = json.loads(manifest.read_bytes())
            if not package["name"].startswith("@types/"):
                notices.add(notice(f"{package['name']} {package['version']}", texts_in(manifest.parent)))
    return "".join(sorted(notices))


def components(bill_of_materials: str) -> Iterator[str]:
    """The libraries compiled into a wheel, from its CycloneDX file."""
    for part in json.loads(bill_of_materials)["components"]:
        if part.get("scope") != "excluded":
            terms = ", ".join(licence["expression"] for licence in part["licenses"])
            authors = f", by {part['author']}" if "author" in part else ""
            yield f"Includes {part['name']} {part['version']} ({terms}){authors}"


def of_distribution(distribution: metadata.Distribution) -> str:
    texts = []
    for file in sorted(distribution.files or []):
        if file.match("*.dist-info/sboms/*.cyclonedx.json"):
            texts.append("\n".join(components(file.read_text())))
        elif file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses":
            texts.append(f"--- {'/'.join(file.parts[2:])} ---\n\n{file.read_text()}")
    return notice(f"{distribution.name} {distribution.version}", texts)


def of_wheels(folder: Path) -> str:
    return "".join(sorted(map(of_distribution, metadata.distributions(path=[str(folder)]))))


def of_theme() -> Iterator[str]:
    yield from (of_distribution(metadata.distribution(name)) for name in ("slopewise", "mkdocs-material"))
    icons = Path(str(resources.files("material")), "templates/.icons")
    for path in sorted(icons.glob("*/LICENSE*")):
        yield notice(f"Icons: {path.parent.name}", [path.read_text(encoding="utf-8")])


def copied() -> Iterator[str]:
    """Those that no installed package holds. A file's first line is its title."""
    for path in sorted((PACKAGE / "licences").glob("*.txt"), key=lambda path: path.stem):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        yield notice(title, [text])


@cache
def of_site(*built: Path) -> bytes:
    """With a byte order mark, since many servers name no encoding for plain text."""
    packages = ((folder / FILE).read_text(encoding="utf-8") for folder in built)
    return "".join([INTRODUCTION, *of_theme(), *packages, *copied()]).encode("utf-8-sig")
