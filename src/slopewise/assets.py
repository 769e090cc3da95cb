"""Builds the browser's files from web/ and locked packages, once for each version of them."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from slopewise.cache import PACKAGE, contents, digest
from slopewise.problems import Problem

WEB = PACKAGE / "web"
MATHS_FONT = "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
# Digits, operators, italic letters, and the Greek of other courses. The rest falls to the reader's fonts.
MATHS_CHARACTERS = "0123456789.,:;!%()[]{}|/+−=<>≤≥≈≠±×÷·⋅…→←∑√∂∇∞′ˆ¯‾ℎ𝛼𝛽𝜂𝜃𝜇𝜎𝜕\u0302\u0304\u0305" + "".join(
    map(chr, range(ord("𝐴"), ord("𝑧") + 1))
)


def deno(folder: Path, *arguments: str) -> None:
    from deno import find_deno_bin

    environment = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    done = subprocess.run([find_deno_bin(), *arguments], cwd=folder, env=environment, capture_output=True)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()
        raise Problem(f"deno {arguments[0]} failed (the first build needs the npm registry):\n{reason}")


def subset_maths_font(whole: Path, target: Path) -> None:
    from fontTools import subset

    options = subset.Options(flavor="woff2", layout_features=["ssty", "dtls"], hinting=False)
    font = subset.load_font(whole, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=MATHS_CHARACTERS)
    subsetter.subset(font)
    subset.save_font(font, target, options)


def make(work: Path, out: Path) -> None:
    deno(work, "install", "--frozen", "--node-modules-dir=auto")
    subset_maths_font(work / MATHS_FONT, out / "maths.woff2")
    shutil.copy(work / "node_modules/@fontsource/stix-two-math/LICENSE", out / "maths-licence.txt")
    bundle = ("bundle", "--quiet", "--minify", "--platform=browser", "--node-modules-dir=auto")
    deno(work, *bundle, "--code-splitting", f"--outdir={out}", "main.ts")
    sheets = sorted((work / "styles").glob("*.css"))
    (out / "course.css").write_bytes(b"".join(sheet.read_bytes() for sheet in sheets))


def built() -> Path:
    """The folder of finished files. Its name changes with them, so no reader mixes two releases."""
    sources = sorted(path for path in WEB.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    version = digest([contents(path) for path in (Path(__file__), *sources)])
    home = user_cache_path("slopewise", ensure_exists=True)
    folder = home / f"course-{version}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            out = Path(scratch, "out")
            out.mkdir()
            make(shutil.copytree(WEB, Path(scratch, "web")), out)
            if not folder.exists():  # another build may have got there first
                out.rename(folder)
    return folder
