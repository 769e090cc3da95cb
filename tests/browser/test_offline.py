"""Reading the offline copy in Chromium, Firefox and WebKit, as the network fails in each of its ways."""

import pytest

from tests.browser.offline_course import LARGE_FILE, LESSON, READY, Reader, publish
from tests.support.patience import wait_until
from tests.support.server import serving

SEARCH = """() => {
  const box = document.querySelector(".md-search__input");
  box.focus();
  box.value = "taxi";
  box.dispatchEvent(new KeyboardEvent("keyup"));
  return document.querySelector(".md-search-result__item a")?.href;
}"""
# WebDriver cannot see a download, so this reads the file that the browser is given to save.
DOWNLOAD = """(selector) => new Promise((resolve) => {
  const link = document.querySelector(selector);
  HTMLAnchorElement.prototype.click = async function () {
    resolve([this.download, await (await fetch(this.href)).text()]);
  };
  link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
})"""
# Slopewise 0.2's worker in small: its cache's name, and its way of answering.
EARLIER_WORKER = """
const stored = caches.open(`workbox-precache-v2-${registration.scope}`);
oninstall = (event) => event.waitUntil(stored.then((cache) => cache.add("lessons/sums/")));
onfetch = (event) => event.respondWith(
  fetch(event.request, { cache: "no-cache" }).catch(async () => (await stored).match(event.request)));
"""
START_EARLIER_WORKER = """async (home) => {
  await navigator.serviceWorker.register(`${home}offline.js?1`);
  await navigator.serviceWorker.ready;
}"""
CHECK_FOR_A_NEW_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => {});
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.onstatechange = resolve);
}"""


@pytest.fixture
def reader(tab, host):
    return Reader(tab, host.home)


def test_a_real_lesson_runs_checks_and_searches_with_no_server(tab, site):
    with serving(site.parent) as origin:
        reader = Reader(tab, f"{origin}/{site.name}/")
        reader.open_your_work()
        reader.told(" MB on this device.")
        assert tab.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0
        assert reader.keep_offline().endswith(READY)
    reader.open("lessons/taxi-fare/?from=bookmark")
    assert tab.press(code="import numpy\nprint(numpy.ones(3).sum())")["printed"] == "3.0\n"
    answer = "def take_step(w):\n    return w - learning_rate * gradient(w)"
    assert tab.press("[data-live='taxi_fare/answer_start.py']", answer)["status"].startswith("Correct.")
    assert wait_until(lambda: tab.evaluate(SEARCH)).startswith(reader.home)


@pytest.mark.parametrize("fault", ["drop", "bad_gateway", "hang", "hang_in_body"])
def test_a_failing_network_is_tried_for_the_page_and_for_none_of_its_files(reader, host, fault):
    host.worker_has_timers = True
    reader.keep_offline()
    host.fail(fault)
    publish(host, 2)
    host.asked.clear()
    assert reader.open_lesson() == 1
    assert reader.notes() == "Notes of release 1."
    assert set(host.asked) - {"offline.js", "offline.json"} == {LESSON}


def test_offline_a_download_is_saved_and_any_address_gets_a_page(reader, host):
    reader.keep_offline()
    host.fail("drop")
    reader.open("lessons/sums?from=bookmark")
    assert reader.tab.evaluate("() => location.href") == f"{host.home}{LESSON}?from=bookmark"
    reader.open(f"{LESSON}index.html")
    program = (host.folder / "downloads/sums/learn.py").read_text(encoding="utf-8")
    assert reader.tab.evaluate(DOWNLOAD, "a[download]") == ["learn.py", program]
    reader.open("lessons/no-such-lesson/")
    assert reader.tab.text("h1") == "This page is not stored"
    assert reader.tab.evaluate("() => document.querySelector('a').href") == host.home


def test_a_visit_to_any_page_shows_the_new_release_and_stores_only_what_changed(reader, host):
    reader.keep_offline()
    publish(host, 2)
    host.asked.clear()
    assert reader.open_lesson() == 2
    reader.wait_for_update(host)
    assert LARGE_FILE not in host.asked
    host.fail("drop")
    assert (reader.open_lesson(), reader.notes()) == (2, "Notes of release 2.")


def test_the_old_release_stays_whole_until_the_new_one_is_and_no_page_mixes_them(reader, host):
    reader.keep_offline()
    publish(host, 2)
    host.fail("bad_gateway", only=["café (notes).txt"])
    assert reader.open_lesson() == 2
    assert "release 1" not in reader.notes()
    reader.open_your_work()
    assert "you still have the one before" in reader.told("The site stopped answering")
    host.fail("drop")
    assert (reader.open_lesson(), reader.notes()) == (1, "Notes of release 1.")


def test_a_page_from_the_copy_keeps_its_release_through_an_update(reader, host):
    reader.keep_offline()
    publish(host, 2, changed=["café (notes).txt"])
    host.fail("bad_gateway", only=[LESSON])
    reader.open_lesson()
    reader.wait_for_update(host)
    assert reader.notes() == "Notes of release 1."
    reader.open_lesson()
    assert reader.notes() == "Notes of release 2."


def test_an_earlier_worker_stays_at_work_until_the_new_copy_is_whole(reader, host):
    script = host.folder / "offline.js"
    script.write_text(EARLIER_WORKER, encoding="utf-8")
    reader.open(LESSON)
    reader.tab.evaluate(START_EARLIER_WORKER, host.home)
    publish(host, 2)
    host.fail("bad_gateway", only=[LARGE_FILE])
    assert reader.open_lesson() == 2
    reader.tab.evaluate(CHECK_FOR_A_NEW_WORKER)
    host.fail("drop")
    assert reader.open_lesson() == 1

    host.work_normally()
    reader.open_lesson()
    wait_until(lambda: reader.tab.evaluate("async () => !(await caches.keys()).join().includes('workbox')"))
    host.fail("bad_gateway")
    assert reader.open_lesson() == 2
