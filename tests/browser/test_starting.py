"""Whatever keeps Python from starting gets a message, and a retry that works."""

import gzip
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.support.browsers import stop_clock
from tests.support.patience import wait_until
from tests.support.server import Handler

TAXI = "lessons/taxi-fare/"


def is_file(name, path, content):
    if name == "the kit":
        return "/kits/" in path and b'"axes"' in gzip.decompress(content)
    return path.endswith(name)


@pytest.fixture
def stall(monkeypatch):
    """stall("wasm.bin") has the server go silent half-way through that file, once."""
    over, silent = threading.Event(), threading.Event()

    def stall_once(name):
        def copyfile(handler, source, connection):
            content = source.read()
            if is_file(name, handler.path, content) and not silent.is_set():
                connection.write(content[: len(content) // 2])
                silent.set()
                over.wait()
            else:
                connection.write(content)

        monkeypatch.setattr(Handler, "copyfile", copyfile)
        return silent

    yield stall_once
    over.set()


@pytest.mark.parametrize("file", ["wasm.bin", "the kit"])
@pytest.mark.parametrize("way_out", ["waiting", "Stop"])
def test_a_stalled_download_ends_and_a_retry_works(visit, stall, file, way_out):
    silent = stall(file)
    block = Block(visit(TAXI, before=stop_clock))
    block.button("Run").click()
    wait_until(silent.is_set)

    def status_after_more_silence():
        block.page.clock.fast_forward(16_000)
        return block.status.inner_text()

    if way_out == "Stop":
        block.button("Stop").click()
        assert block.finished() == "Stopped."
    else:
        # Each late chunk renews the page's patience.
        wait_until(status_after_more_silence, lambda status: "could not be downloaded" in status)
    assert "7 km" in block.run() and block.finished() == "Finished."


@pytest.mark.parametrize(
    "fault", [lambda route: route.abort(), lambda route: route.fulfill(body="Blocked by your school")]
)
def test_a_failed_download_says_so_and_can_be_tried_again(visit, fault):
    page = visit(TAXI, before=lambda page: page.route("**/core.bin", fault))
    block = Block(page)
    block.run()
    assert "could not be downloaded" in block.finished()
    page.unroute("**/core.bin")
    assert "7 km" in block.run() and block.finished() == "Finished."


@pytest.mark.parametrize("lacking", ["window.MessageChannel", "Blob.prototype.arrayBuffer"])
def test_a_browser_that_cannot_start_python_is_told_so(visit, lacking):
    block = Block(visit(TAXI))
    block.page.evaluate(f"delete {lacking}")
    block.button("Run").click()
    expect(block.status).to_contain_text("could not start")
    expect(block.button("Stop")).to_have_attribute("aria-disabled", "true")


def test_python_needs_nothing_newer_than_pyodide_does(visit):
    newer = "Promise.withResolvers", "Array.fromAsync", "Object.groupBy", "AbortSignal.any", "URL.canParse"
    older_browser = ";".join(f"delete {name}" for name in (*newer, "Element.prototype.ariaLabel"))
    block = Block(visit(TAXI, before=lambda page: page.add_init_script(older_browser)))
    assert "7 km" in block.run()
    expect(block.element.get_by_role("img", name="This run's loss")).to_be_visible()


def test_a_typo_waits_for_no_download_and_a_late_import_does_not_end_python(visit):
    asked = []
    block = Block(visit(TAXI, before=lambda page: page.on("request", lambda sent: asked.append(sent.url))))
    for typo in ("For x in [1]:\n    pass", "km = [3 7.5]", "x = 2 error", "learning rate = 1", "é = 1 +"):
        block.run(typo)
        assert block.finished().startswith("SyntaxError on line 1: ")
    assert not any("rest.bin" in url for url in asked)
    # To suggest a name, Python asks the object for its own, long after the reader's code has ended.
    block.run(
        "class Odd:\n    def __dir__(self):\n        import pprint\n        return ['size']\nOdd().sise"
    )
    assert block.finished().startswith("AttributeError on line 5") and "'size'?" in block.finished()
    assert any("rest.bin" in url for url in asked)
