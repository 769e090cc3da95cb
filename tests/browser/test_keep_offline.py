"""Storing the course: on a slow link, through breaks, and with a true word about how it ended."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline_course import (
    LARGE_BYTES,
    LARGE_FILE,
    LESSON,
    READY,
    STATUS,
    Reader,
    publish,
    published,
)
from tests.support.browsers import stop_clock
from tests.support.engines import PlaywrightTab
from tests.support.patience import wait_until

STORED_HASHES = """async () => {
  const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().map(({ url }) => url.split("/files/")[1]).filter(Boolean);
}"""
DELETE_A_FILE = """async (hash) => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(hash)));
}"""
WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).length"


@pytest.fixture
def page(browser):
    """Its clock is stopped, so nothing stalls or is tried again until the test says."""
    with browser.new_context() as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        stop_clock(page)
        yield page
    assert errors == []


@pytest.fixture
def reader(page, host):
    reader = Reader(PlaywrightTab(page), host.home)
    reader.open_your_work()
    return reader


def hashes(host):
    return {file["path"]: file["hash"] for file in published(host)["files"]}


def megabytes(host):
    return sum(file["size"] for file in published(host)["files"]) / 1e6


def store_all_but_the_large_file(reader, host, fault="hang"):
    host.fail(fault, only=[LARGE_FILE])
    reader.press("Keep offline")
    wanted = {hash for path, hash in hashes(host).items() if path != LARGE_FILE}
    wait_until(lambda: set(reader.tab.evaluate(STORED_HASHES)) == wanted)


def message_after_stalls(page):
    """Move the clock on until the page has given up on a network that never answers."""

    def message_after_a_stall():
        page.clock.run_for(20_000)
        return page.inner_text(STATUS)

    return wait_until(message_after_a_stall, lambda message: "The site stopped answering" in message)


def end_the_pause(reader, host, path):
    """Move the clock past the pause between two attempts, and wait until the path is asked for again."""
    reader.told("Trying again")
    before = host.asked.count(path)
    reader.tab.page.clock.run_for(2000)
    wait_until(lambda: host.asked.count(path) > before)


def test_several_files_are_fetched_at_once(reader, host):
    host.fail("hang", only=hashes(host))
    reader.press("Keep offline")
    wait_until(lambda: len(host.held) >= 5)
    host.released.set()
    reader.told(READY)


def test_a_large_file_may_take_any_time_while_bytes_come_and_its_progress_shows(reader, host, page):
    store_all_but_the_large_file(reader, host, "trickle")
    total, bar = megabytes(host), page.get_by_role("progressbar", name="Stored so far")
    for left in range(LARGE_BYTES, 0, -host.PIECE_BYTES):
        done = total - left / 1e6
        wait_until(lambda done=done: bar.evaluate("(bar) => bar.position") == pytest.approx(done / total))
        expect(page.locator(".stored-so-far")).to_have_text(f"{done:.1f} of {total:.1f} MB")
        page.clock.run_for(19_000)
        assert reader.tab.evaluate(WORKERS) == 0 and READY not in page.inner_text(STATUS)
        host.pieces.release()
    reader.told(READY)
    assert host.asked.count(LARGE_FILE) == 1
    expect(bar).to_be_hidden()


@pytest.mark.parametrize("interruption", ["Cancel", "reload", "stall"])
def test_after_a_break_it_carries_on_from_what_is_stored(reader, host, page, interruption):
    store_all_but_the_large_file(reader, host, "hang_in_body")
    assert reader.usable_buttons() == ["Cancel"]
    if interruption == "Cancel":
        reader.press("Cancel")
    elif interruption == "reload":
        reader.open_your_work()
    else:
        message_after_stalls(page)
    assert READY not in reader.told("Press Keep offline to carry on")
    assert reader.usable_buttons() == ["Keep offline", "Remove offline copy"]
    host.work_normally()
    host.asked.clear()
    reader.press("Keep offline")
    reader.told(READY)
    assert set(host.asked) & set(hashes(host)) == {LARGE_FILE}


@pytest.mark.parametrize("fault", ["drop", "bad_gateway"])
def test_a_passing_fault_is_tried_again_without_a_press(reader, host, fault):
    store_all_but_the_large_file(reader, host, fault)
    reader.told("Trying again")
    host.work_normally()
    end_the_pause(reader, host, LARGE_FILE)
    reader.told(READY)


@pytest.mark.parametrize("file", ["offline.json", "offline.js"])
def test_a_wait_for_the_list_or_the_worker_can_be_cancelled_and_ends_by_itself(reader, host, page, file):
    host.fail("hang", only=[file])
    reader.press("Keep offline")
    wait_until(lambda: file in host.held)
    reader.press("Cancel")
    reader.told("Cancelled.")
    reader.press("Keep offline")
    assert READY not in message_after_stalls(page)
    assert "Keep offline" in reader.usable_buttons()


def test_a_release_in_the_middle_is_named_and_is_the_one_that_is_stored(reader, host):
    host.fail("hang", only=[LESSON])
    reader.press("Keep offline")
    wait_until(lambda: LESSON in host.held)
    publish(host, 2)
    host.fail("trickle", only=[LESSON])
    host.released.set()
    end_the_pause(reader, host, LESSON)
    reader.told("A new version of the course has come out")
    host.pieces.release()
    reader.told(READY)
    assert set(reader.tab.evaluate(STORED_HASHES)) == set(hashes(host).values())
    host.fail("drop")
    assert (reader.open_lesson(), reader.notes()) == (2, "Notes of release 2.")


def test_a_host_that_rewrites_pages_is_named(reader, host):
    host.fail("rewrite", only=[LESSON])
    reader.press("Keep offline")
    for _ in range(2):
        end_the_pause(reader, host, LESSON)
    assert READY not in reader.told("host or your network is changing")
    assert hashes(host)[LESSON] not in reader.tab.evaluate(STORED_HASHES)
    assert reader.tab.evaluate(WORKERS) == 0


def test_a_full_disk_is_named_and_freeing_it_lets_the_copy_finish(reader, host, page):
    tools, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": LARGE_BYTES})
    reader.press("Keep offline")
    assert READY not in reader.told("no room")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    reader.press("Keep offline")
    reader.told(READY)


@pytest.mark.parametrize("answer", ["true", "false", "new Promise(() => {})"], ids=["yes", "no", "none"])
def test_the_reader_is_warned_unless_the_browser_agrees_to_keep_the_copy(reader, page, answer):
    page.evaluate(f"""() => {{
      let agreed = false;
      navigator.storage.persist = async () => agreed = await {answer};
      navigator.storage.persisted = async () => agreed;
    }}""")
    reader.press("Keep offline")
    message = reader.told(READY)
    if answer == "true":
        assert message == READY
    else:
        assert "so it may delete it." in message
        assert message.endswith(READY)


def test_each_visit_checks_that_the_copy_is_whole_and_mends_it_when_online(reader, host):
    reader.keep_offline()
    host.fail("drop")
    reader.open_your_work()
    reader.told(READY)
    reader.tab.evaluate(DELETE_A_FILE, hashes(host)[LESSON])
    reader.open_your_work()
    assert READY not in reader.told("Some of the offline copy is missing")
    host.work_normally()
    reader.open_your_work()
    reader.told(READY)
    host.fail("drop")
    assert reader.open_lesson() == 1


def test_removing_leaves_no_worker_and_no_file_and_it_can_be_stored_again(reader, host):
    reader.keep_offline()
    reader.press("Remove offline copy")
    reader.told("The offline copy is removed.")
    assert reader.tab.evaluate("() => caches.keys()") == [] and reader.tab.evaluate(WORKERS) == 0
    reader.press("Keep offline")
    reader.told(READY)
    host.fail("drop")
    assert reader.open_lesson() == 1


def test_an_old_releases_files_go_once_no_open_page_is_from_it(reader, host):
    reader.keep_offline()
    host.fail("drop")
    reader.open_lesson()
    host.work_normally()
    publish(host, 2)

    def stored_after_another_visit():
        reader.open_your_work()
        reader.wait_for_update(host)
        return set(reader.tab.evaluate(STORED_HASHES))

    wait_until(stored_after_another_visit, lambda stored: stored == set(hashes(host).values()))


def test_a_slow_update_sends_the_worker_the_messages_that_keep_firefoxs_alive(reader, host, page):
    reader.keep_offline()
    publish(host, 2)
    host.fail("hang", only=[LESSON])
    reader.open_your_work()
    reader.told("Storing")
    page.evaluate("() => { window.sent = 0; ServiceWorker.prototype.postMessage = () => sent++ }")
    page.clock.run_for(19_000)
    assert page.evaluate("sent") == 1
    host.released.set()
    reader.told(READY)
    page.clock.run_for(60_000)
    assert page.evaluate("sent") == 1


def test_a_second_tab_takes_over_and_the_first_says_so(reader, host, page):
    store_all_but_the_large_file(reader, host)
    host.fail("trickle", only=[LARGE_FILE])
    second = Reader(PlaywrightTab(page.context.new_page()), host.home)
    second.open_your_work()
    second.press("Keep offline")
    reader.told("another tab")
    assert "Keep offline" in reader.usable_buttons()
    host.pieces.release(LARGE_BYTES // host.PIECE_BYTES)
    finished = second.told(READY)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert reader.told(READY) == finished


def test_a_page_whose_network_dies_after_it_has_loaded_tries_it_only_once(reader, host):
    reader.keep_offline()
    reader.open_lesson()
    host.fail("bad_gateway")
    assert reader.notes() == "Notes of release 1."
    host.asked.clear()
    assert len(reader.fetch(LARGE_FILE)) == LARGE_BYTES and LARGE_FILE not in host.asked


def test_a_page_keeps_its_release_when_the_browser_restarts_the_worker(reader, host, page):
    reader.keep_offline()
    host.fail("drop")
    reader.open_lesson()
    reader.wait_until_loaded()
    publish(host, 2)
    host.work_normally()
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    assert reader.notes() == "Notes of release 1."


def test_offline_each_download_is_saved_under_its_name(reader, host, page):
    reader.keep_offline()
    host.fail("drop")
    reader.open_lesson()
    for link, name in (("Program", "learn.py"), ("Notebook", "sums.ipynb")):
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes() == (host.folder / "downloads/sums" / name).read_bytes()


def test_a_preview_and_a_browser_with_no_workers_are_each_told_why_not(reader, host, page):
    (host.folder / "offline.json").unlink()
    reader.open_your_work()
    reader.told("A preview cannot be kept offline")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    reader.open_your_work()
    reader.told("This browser cannot keep the course here")
    assert reader.usable_buttons() == []
