"""Every command sets up what it needs: uv in .nox/, then the locked packages in .venv/."""

import os
import platform
import shutil
import sys
from itertools import chain
from pathlib import Path

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["docs"]

WEB = "src/slopewise/web"
AUTHORS_COMMANDS = ("mkdocs", "slopewise")
# Playwright's name for each browser, the command that stands in for it, and that command's Debian packages.
BROWSERS = {
    "chromium": ("chromium", ["chromium"]),
    "firefox": ("firefox-esr", ["firefox-esr"]),
    "webkit": ("WebKitWebDriver", ["webkit2gtk-driver", "xvfb"]),
}


def uv(session: nox.Session) -> str:
    home = Path(".nox/uv").resolve()
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("uv", path=scripts):
        session.run(sys.executable, "-m", "venv", str(home))
        session.run(str(scripts / "python"), "-m", "pip", "install", "--quiet", "uv>=0.14,<0.15")
    return str(scripts / "uv")


def run(session: nox.Session, *command: str) -> None:
    """Run a command among the locked packages. An author's commands do without the test tools."""
    options = ["--locked", "--python", sys.executable]
    if not Path(".venv").exists():
        options.append("--compile-bytecode")
    if command[0] in AUTHORS_COMMANDS:
        options.append("--no-dev")
    session.log(" ".join(command))
    session.run(uv(session), "run", *options, *command, env={"NO_MKDOCS_2_WARNING": "1"}, log=False)


def find_or_install_browsers(session: nox.Session) -> None:
    """As root on Debian, its own packages. Anywhere else, Playwright's builds."""
    lacking = {name: packages for name, (command, packages) in BROWSERS.items() if not shutil.which(command)}
    on_debian = sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"
    if lacking and on_debian and os.geteuid() == 0:
        session.run("apt-get", "update", "-qq")
        session.run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *chain(*lacking.values()))
    elif lacking:
        run(session, "playwright", "install", *(["--with-deps"] if "CI" in os.environ else []), *lacking)


def check_records_and_test(session: nox.Session, *selection: str) -> None:
    """The session's arguments are for pytest."""
    run(session, "slopewise", "drift")
    run(session, "pytest", "--numprocesses=auto", "--dist=worksteal", *selection, *session.posargs)


@nox.session
def docs(session: nox.Session) -> None:
    """Run the snippets and write the site to site/."""
    run(session, "mkdocs", "build", *session.posargs)


@nox.session
def serve(session: nox.Session) -> None:
    """Preview the site, and rebuild it on each edit."""
    run(session, "mkdocs", "serve", "--livereload", *session.posargs)


@nox.session
def drift(session: nox.Session) -> None:
    """Fail if any snippet differs from its record."""
    run(session, "slopewise", "drift", *session.posargs)


@nox.session
def update(session: nox.Session) -> None:
    """Rewrite the records."""
    run(session, "slopewise", "update")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the drift check and every test."""
    find_or_install_browsers(session)
    check_records_and_test(session)


@nox.session
def quick(session: nox.Session) -> None:
    """Run the drift check, and the tests that need no browser, Jupyter, install or whole build."""
    check_records_and_test(session, "-m", "not slow")


@nox.session
def lint(session: nox.Session) -> None:
    """Check the Python with ruff and mypy, and the browser's code with Deno."""
    run(session, "ruff", "check")
    run(session, "ruff", "format", "--check")
    run(session, "mypy")
    run(session, "mypy", "snippets/fit_your_data")
    run(session, "mypy", "snippets/clinic/check.py")
    run(session, "deno", "fmt", "--check", WEB)
    run(session, "deno", "lint", WEB)
    run(session, "deno", "check", "--frozen", f"--config={WEB}/deno.json", WEB)


@nox.session
def bench(session: nox.Session) -> None:
    """Time Slopewise beside a stock set-up."""
    find_or_install_browsers(session)
    run(session, "python", "-m", "benchmarks", *session.posargs)


@nox.session
def publish(session: nox.Session) -> None:
    """Build the site, and replace the remote's gh-pages branch with it."""
    run(session, "mkdocs", "gh-deploy", "--no-history", *session.posargs)
