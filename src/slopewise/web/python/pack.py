"""Splits Python's library into packs. Start-up needs only "core"; the others wait for an import.

This runs inside Pyodide, so that the bytecode is its own. Compiling at start-up would triple the wait.
"""

import importlib
import json
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

BUILD = Path("/build")
EVERYDAY = "random statistics csv json fractions decimal dataclasses datetime runpy pkgutil argparse"
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def top_level(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def read(folder: Path, base: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    unused = {"tests", "__pycache__", "include", "f2py", "_examples"}
    return {
        path.relative_to(base).as_posix(): path.read_bytes()
        for path in paths
        if not unused.intersection(path.parts) and path.suffix not in (".pyi", ".pxd", ".a")
    }


def write(name: str, files: dict[str, bytes]) -> None:
    """A module that has been imported by now goes in as bytecode, and any other as it is."""
    with zipfile.ZipFile(BUILD / f"packs/{name}.zip", "w") as pack:
        for path, content in sorted(files.items()):
            module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if path.endswith(".py") and module in sys.modules:
                code = compile(content, path, "exec", dont_inherit=True)
                path, content = path + "c", UNCHECKED_HEADER + marshal.dumps(code)
            pack.writestr(zipfile.ZipInfo(path), content)


def main() -> None:
    (BUILD / "packs").mkdir()
    sys.path += [str(BUILD / "python"), str(BUILD / "wheels")]
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as shipped:
        library = {name: shipped.read(name) for name in shipped.namelist() if not name.endswith("/")}
    library |= read(BUILD / "python/runtime", BUILD / "python")
    for module in (*EVERYDAY.split(), "runtime.jobs", "encodings.utf_8_sig", "_strptime"):
        importlib.import_module(module)
    packs = {}
    for marker in (BUILD / "wheels").glob("*/__init__.py"):
        importlib.import_module(name := marker.parent.name)
        packs[name] = read(marker.parent, BUILD / "wheels")
        for licence in (BUILD / "wheels").glob(f"{name}-*.dist-info/licenses"):
            packs[name] |= read(licence, BUILD / "wheels")
    core = {path: content for path, content in library.items() if top_level(path) in sys.modules}
    packs["rest"] = {path: content for path, content in library.items() if path not in core}
    index = {top_level(path): name for name, files in packs.items() for path in files}
    core["runtime/index.py"] = f"PACKS = {json.dumps(index)}".encode()
    sys.modules["runtime.index"] = sys.modules[__name__]
    for name, files in (packs | {"core": core}).items():
        write(name, files)


if __name__ == "__main__":
    main()
