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
EVERYDAY = "random statistics csv dataclasses datetime _strptime argparse encodings.utf_8_sig"
FOR_ERRORS = "traceback ast difflib"  # so that explaining a typo waits for no download
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read(base: Path, pattern: str) -> dict[str, bytes]:
    unused = {"tests", "__pycache__", "include", "f2py", "_examples"}
    return {
        path.relative_to(base).as_posix(): path.read_bytes()
        for path in base.glob(pattern)
        if path.is_file()
        and not unused.intersection(path.parts)
        and path.suffix not in (".pyi", ".pxd", ".a")
    }


def imported(files: dict[str, bytes], modules: str) -> dict[str, bytes]:
    """Those of the files that are in use, once these modules are."""
    for module in modules.split():
        importlib.import_module(module)
    return {
        path: code for path, code in files.items() if getattr(sys.modules.get(module_of(path)), "__spec__", 0)
    }


def write(name: str, files: dict[str, bytes], precompiled: dict[str, bytes]) -> None:
    with zipfile.ZipFile(BUILD / f"packs/{name}.zip", "w") as pack:
        for path, content in sorted(files.items()):
            if path in precompiled:
                code = compile(content, path, "exec", dont_inherit=True)
                path, content = path + "c", UNCHECKED_HEADER + marshal.dumps(code)
            pack.writestr(zipfile.ZipInfo(path), content)


def can_import(module: str) -> bool:
    try:
        return bool(importlib.import_module(module))
    except Exception:
        return False


def main() -> None:
    (BUILD / "packs").mkdir()
    sys.path += [str(BUILD / "python"), str(BUILD / "wheels")]
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as shipped:
        library = {name: shipped.read(name) for name in shipped.namelist() if not name.endswith("/")}
    library |= read(BUILD / "python", "runtime/*.py") | read(BUILD / "python", "sitecustomize.py")
    core = imported(library, f"runtime.jobs {EVERYDAY} {FOR_ERRORS}")
    rest = {path: content for path, content in library.items() if path not in core}
    index = {module_of(path): "rest" for path in rest}
    for marker in sorted((BUILD / "wheels").glob("*/__init__.py")):
        name = marker.parent.name
        own = read(BUILD / "wheels", f"{name}/**/*") | read(BUILD / "wheels", f"{name}-*/licenses/**/*")
        in_use = imported(own | rest, name)
        write(name, own | in_use, in_use)
        index[name] = name
    write("rest", rest, {})
    core["runtime/index.py"] = f"PACKS = {json.dumps(index)}".encode()
    write("core", core, core)
    names = sys.stdlib_module_names - {"antigravity", "this"} | set(index.values())
    (BUILD / "modules.txt").write_text("\n".join(filter(can_import, sorted(names))))


if __name__ == "__main__":
    main()
