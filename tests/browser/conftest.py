"""A real Chromium, on the built course, served under a sub-path."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import offline_course
from tests.support.browsers import LONGER_TIME_LIMITS, launch_chromium
from tests.support.engines import ENGINES, tab_in
from tests.support.host import hosting
from tests.support.patience import STEP_SECONDS
from tests.support.server import serving

expect.set_options(timeout=STEP_SECONDS * 1000)


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parent) as origin:
        yield f"{origin}/{site.name}/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture
def visit(browser, address):
    """visit("lessons/taxi-fare/") opens a page. A script error, or a request off the site, fails the test."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith((address, "data:", "blob:")):
            faults.append(f"asked for {request.url}")

    def open_page(path, before=None, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, base_url=address, **options)
        contexts.append(context)
        context.add_init_script(LONGER_TIME_LIMITS)
        context.on("request", note_request)
        context.on("response", lambda response: response.status < 400 or faults.append(f"no {response.url}"))
        context.on("weberror", lambda error: faults.append(f"an error in the page: {error.error}"))
        page = context.new_page()
        if before:
            before(page)
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def host(once, course, root, tmp_path):
    """A small course on a server that can be made to fail. The browser has not met its port."""
    built = once("offline-course", lambda folder: offline_course.build(course, root, folder))
    shutil.copytree(built, tmp_path / "host/course")
    with hosting(tmp_path / "host") as started:
        yield started


def pytest_generate_tests(metafunc):
    """A test that takes `path` runs for every page, or for those that match its `pages_with` mark."""
    if "path" in metafunc.fixturenames:
        root, mark = metafunc.config.rootpath, metafunc.definition.get_closest_marker("pages_with")
        paths = []
        for page in sorted([*root.glob("docs/**/*.md"), *root.glob("lessons/*.md")]):
            path = page.relative_to(root).with_suffix("").as_posix().removeprefix("docs/") + "/"
            if not mark or re.search(mark.args[0], path + page.read_text(encoding="utf-8"), re.MULTILINE):
                paths.append(path.removesuffix("index/"))
        assert paths
        metafunc.parametrize("path", paths)


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def engines_tab(engine, playwright):
    with tab_in(engine, playwright) as opened:
        yield opened


@pytest.fixture
def tab(engines_tab):
    """A script error fails the test, as with `visit`."""
    yield engines_tab
    assert engines_tab.take_errors() == []
