"""Builds the browser's files from web/ and locked packages, once for each version of them."""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from slopewise import PACKAGE, digest
from slopewise.problems import Problem
from slopewise.running.inputs import contents
from slopewise.site import licences
from slopewise.site.locks import cache_folder, lock_for

WEB, RUNTIME = PACKAGE / "web", PACKAGE / "runtime"
LOCKED = ("--frozen", "--node-modules-dir=auto")
BUNDLE = ("bundle", "--quiet", "--minify", "--platform=browser", *LOCKED)
BROWSER_WHEELS = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
MATHS_FONT = "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
# Digits, operators, italic letters, and the Greek of other courses. The rest falls to the reader's fonts.
MATHS_CHARACTERS = "0123456789.,:;!%()[]{}|/+−=<>≤≥≈≠±×÷·⋅…→←∑√∂∇∞′ˆ¯‾ℎ𝛼𝛽𝜂𝜃𝜇𝜎𝜕\u0302\u0304\u0305" + "".join(
    map(chr, range(ord("𝐴"), ord("𝑧") + 1))
)


def call(folder: Path, tool: str, *arguments: str) -> None:
    environment = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    command = [sys.executable, "-m", tool, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, errors="replace")
    if done.returncode:
        needs = "the first build needs PyPI and the npm registry"
        raise Problem(f"{tool} {arguments[0]} failed ({needs}):\n{done.stderr.strip()}")


def subset_maths_font(whole: Path, target: Path) -> None:
    from fontTools import subset

    options = subset.Options(flavor="woff2", layout_features=["ssty", "dtls"], hinting=False)
    font = subset.load_font(whole, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=MATHS_CHARACTERS)
    subsetter.subset(font)
    subset.save_font(font, target, options)


def make_course(work: Path, out: Path) -> None:
    call(work, "deno", *BUNDLE, "--code-splitting", f"--outdir={out}", "main.ts")
    call(work, "deno", *BUNDLE, "--format=iife", f"--output={out / 'search.js'}", "search.ts")
    call(work, "deno", *BUNDLE, "--format=iife", f"--output={out / 'offline.js'}", "offline/worker.ts")
    subset_maths_font(work / MATHS_FONT, out / "maths.woff2")
    call(work, "deno", *BUNDLE, "--external=*.woff2", f"--outdir={out}", "styles/course.css")
    (out / licences.FILE).write_text(licences.of_npm_packages(work / "node_modules"), encoding="utf-8")


def make_python(work: Path, out: Path) -> None:
    shutil.copytree(RUNTIME, work / "python/runtime")
    wheels = ("--target=wheels", "--no-compile", "--no-deps", "--require-hashes", "-r", "python/wheels.txt")
    call(work, "pip", "install", *BROWSER_WHEELS, *wheels)
    call(work, "deno", "run", "--allow-read", "--allow-write", "--allow-env", *LOCKED, "python/pack.ts")
    external = ("--external=node:*", "--external=ws")
    call(work, "deno", *BUNDLE, *external, "--output=packs/worker.js", "python/worker.ts")
    # A data: address is the only kind that WebKit lets the sandbox import.
    script = work / "packs/worker.js"
    script.write_text(
        "data:text/javascript," + quote(script.read_bytes(), safe=" !\"$&'()*+,/:;<=>@[\\]^`{|}")
    )
    shutil.copy(work / "node_modules/pyodide/pyodide.asm.wasm", work / "packs/wasm")
    shutil.copy(work / "modules.txt", out)
    (out / licences.FILE).write_text(licences.of_wheels(work / "wheels"), encoding="utf-8")
    for pack in (work / "packs").iterdir():
        # Gzipped here, since many servers would not. As .gz, some would have the browser undo it unasked.
        (out / f"{pack.stem}.bin").write_bytes(gzip.compress(pack.read_bytes(), 6, mtime=0))


def fingerprint(folder: Path) -> str:
    """A cleaner of caches, or a full disk, can leave a folder with only some of its files."""
    return digest([(path.name, contents(path)) for path in sorted(folder.glob("*"))])


def built(name: str, make: Callable[[Path, Path], None], sources: Iterable[Path]) -> Path:
    """A folder of finished files. Its name changes with them, so no reader mixes two releases."""
    files = sorted(path for path in sources if path.is_file() and "__pycache__" not in path.parts)
    makers = Path(__file__), Path(licences.__file__), WEB / "deno.lock"
    version = digest([contents(path) for path in (*makers, *files)])
    folder = cache_folder() / f"{name}-{version}"
    seal = folder.with_suffix(".seal")
    with lock_for(folder):
        if not (seal.is_file() and seal.read_text(errors="replace") == fingerprint(folder)):
            shutil.rmtree(folder, ignore_errors=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                work, out = shutil.copytree(WEB, Path(scratch, "web")), Path(scratch, "out")
                out.mkdir()
                call(work, "deno", "install", *LOCKED)
                make(work, out)
                out.rename(folder)
            seal.write_text(fingerprint(folder))
    return folder


@cache
def course() -> Path:
    return built("course", make_course, WEB.rglob("*"))


@cache
def python() -> Path:
    return built("python", make_python, [*(WEB / "python").rglob("*"), *RUNTIME.rglob("*")])


def modules() -> frozenset[str]:
    """All that the browser's Python can import."""
    return frozenset((python() / "modules.txt").read_text(encoding="utf-8").split())


def add_to_site(files: Files, config: MkDocsConfig) -> dict[str, object]:
    """Publish the built files, and return what a browser needs to know to fetch Python."""
    scripts, packs = course(), python()
    files.append(File.generated(config, licences.FILE, content=licences.of_site(scripts, packs)))
    for path in (*sorted(set(scripts.iterdir()) - {scripts / licences.FILE}), *packs.glob("*.bin")):
        files.append(File.generated(config, f"assets/{path.parent.name}/{path.name}", abs_src_path=str(path)))
    for source_map in [file for file in files if file.src_uri.endswith((".min.js.map", ".min.css.map"))]:
        files.remove(source_map)
    # Beside Material's worker, which looks for other languages' files from there.
    config.extra["search_worker"] = worker = f"assets/javascripts/workers/{scripts.name}.js"
    files.append(File.generated(config, worker, abs_src_path=str(scripts / "search.js")))
    main = ExtraScriptValue(f"assets/{scripts.name}/main.js")
    main.type = "module"
    config.extra_javascript.append(main)
    config.extra_css.insert(0, f"assets/{scripts.name}/course.css")
    sizes = {pack.stem: pack.stat().st_size for pack in sorted(packs.glob("*.bin"))}
    return {"folder": f"assets/{packs.name}", "sizes": sizes}
