from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.blocks import Block
from tests.browser.request_log import RequestLog
from tests.support.browsers import stop_clock

TAXI = "lessons/taxi-fare/"
GOING_WRONG = {
    "while True:\n    print('again')": "printed too much",
    "while True:\n    print('x' * 999, end='')": "printed too much",
    "def again():\n    again()\nagain()": "kept calling itself",
    "xs = []\nwhile True:\n    xs.append([0.5] * 1000)": "ran out of memory",
    "name = input('Name? ')": "input() cannot",
    "exit()": "ended itself, with exit()",
    "import sys\nsys.exit('no data')": "ended itself: no data",
    "import os\nos._exit(1)": "stopped unexpectedly",
    "file = open('big', 'w')\nwhile True:\n    file.write('x' * 10**6)": "OSError on line 3",
    "import matplotlib.pyplot": "no package named matplotlib, so check the spelling or use this lesson's",
}


def test_each_live_snippet_outside_the_lessons_prints_its_record(visit, site, runs):
    live = [
        (page.parent.relative_to(site).as_posix(), block["data-live"])
        for page in site.rglob("index.html")
        if not page.is_relative_to(site / "lessons")
        for block in BeautifulSoup(page.read_bytes(), "html.parser").select("[data-component=program]")
    ]
    assert live
    for path, name in live:
        block, record = Block(visit(f"{path}/"), f"[data-live='{name}']"), runs[f"snippets/{name}"]
        assert block.run() == record.output()
        assert block.finished() == "Finished."
        assert block.element.locator(".chart").count() == ("losses" in record.values)


def test_a_reader_who_only_reads_downloads_no_python(visit):
    log = RequestLog()

    def before(page):
        log.watch(page)
        page.clock.install()

    page = visit(TAXI, before)
    block = Block(page)
    block.editor.hover()
    assert any("/kits/" in url for url in log.addresses_once_idle())
    page.clock.run_for(60_000)
    assert not [url for url in log.addresses_once_idle() if "python" in url]
    with page.expect_request("**/wasm.bin") as first_use:
        block.editor.click()
    assert "python" in first_use.value.url


def test_without_scripts_the_code_and_its_output_show(visit, values):
    block = visit(TAXI, java_script_enabled=False).locator("[data-component=program]").first
    expect(block).to_contain_text("learning_rate = 0.01")
    assert block.get_by_role("log").text_content() == values("taxi_fare/learn.py").printed
    expect(block.get_by_role("button")).to_have_count(0)


def test_an_edit_gives_new_numbers_and_a_curve_beside_the_original(visit, runs):
    block = Block(visit(TAXI, width=360, has_touch=True))
    block.write(runs["snippets/taxi_fare/learn.py"].text.replace("rate = 0.01", "rate = 0.001"))
    expect(block.element.locator(".label")).to_have_text("Output, before your changes")
    block.button("Run").tap()
    block.finished()
    assert "step 20: w = 1.2517" in block.log.text_content()
    expect(block.element.locator(".label")).to_have_text("Your output")
    curves = block.loss_chart.locator("svg > path")
    straight = curves.last.get_attribute("d")
    assert curves.count() == 2 and straight.count("L") == 20
    block.element.get_by_label("Log scale").check()
    assert curves.last.get_attribute("d") != straight
    assert block.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_loss_that_overflows_is_explained_and_drawn_as_far_as_it_goes(visit):
    block = Block(visit(TAXI))
    block.run("losses = [1.0]\nfor step in range(9):\n    losses.append(losses[-1] * 1e60)")
    assert "learning rate is too large" in block.finished()
    assert block.status.get_by_role("link").get_attribute("href").endswith("/lessons/learning-rate/")
    expect(block.loss_chart.locator("figcaption")).to_contain_text("inf or nan by step 6")
    assert "NaN" not in block.element.locator(".curve").inner_html()
    block.run("print(1e200 ** 2)")
    assert "learning rate is too large" in block.finished()
    block.run("import numpy\nlosses = [numpy.mean([3, 1]), numpy.float32(9), 10**400]")
    expect(block.loss_chart.locator("figcaption")).to_contain_text("inf or nan by step 2")
    block.run("losses = ['3', None]")
    expect(block.element.locator(".curve")).to_contain_text("no list of numbers named losses")


def test_a_traceback_has_only_the_readers_frames_and_marks_the_line(visit):
    block = Block(visit(TAXI))
    printed = block.run("import statistics\nprint('a', end='')\nstatistics.mean([])\n")
    assert printed.startswith("a\nTraceback") and 'File "learn.py", line 3' in printed
    assert printed.count("File ") == 1
    expect(block.element.locator(".wrong")).to_have_text("statistics.mean([])")
    assert "SyntaxError" in block.run("x = 1\nif x\n")
    expect(block.element.locator(".wrong")).to_have_text("if x")


def test_a_program_that_goes_wrong_gets_a_message_and_the_next_one_runs(visit):
    block = Block(visit(TAXI))
    for code, message in GOING_WRONG.items():
        assert len(block.run(code)) < 400_000, code
        assert message in block.finished(), code
        assert block.run("print(6 * 7)") == "42\n", code


def test_stop_ends_an_endless_loop_and_keeps_what_it_printed(visit):
    block = Block(visit(TAXI))
    block.write("print('before')\nwhile True:\n    pass")
    block.page.keyboard.press("Control+Enter")
    expect(block.status).to_contain_text("press Stop")
    expect(block.log).to_have_text("before")
    block.button("Stop").click()
    assert (block.finished(), block.log.text_content()) == ("Stopped.", "before\n")
    assert block.run("print(6 * 7)") == "42\n"


def test_a_loop_that_nobody_stops_ends_by_itself(visit):
    block = Block(visit(TAXI, before=stop_clock))
    block.write("while True:\n    pass")
    block.button("Run").click()
    expect(block.status).to_contain_text("unning")
    block.page.clock.fast_forward(31_000)
    assert "Stopped after 30 seconds" in block.finished()


def test_long_output_keeps_both_ends_and_stays_text(visit):
    block = Block(visit(TAXI))
    printed = block.run("for n in range(10000):\n    print(f'<b>{n}</b>')")
    assert printed.startswith("<b>0</b>\n") and printed.endswith("<b>9999</b>\n") and "8,900 lines" in printed
    expect(block.log.locator("b")).to_have_count(0)


def test_each_run_starts_clean(visit):
    block = Block(visit(TAXI))
    imports = "import builtins, decimal, math, os, random, sys, numpy as np\n"
    look = (
        imports + "print('kept' in dir(), math.pi, hasattr(builtins, 'kept'), os.listdir(), 7 in sys.path)\n"
        "print(decimal.Decimal(1) / 3, np.array([1 / 3]), np.pi, sys.getrecursionlimit())\n"
    )
    draw = "print(random.random(), np.random.rand())\n"
    before = block.run(look)
    seeded = block.run(
        imports + "kept = builtins.kept = math.pi = np.pi = 3\nopen('note', 'w').close()\n"
        "decimal.getcontext().prec = 2\nnp.set_printoptions(precision=1)\nsys.setrecursionlimit(99)\n"
        f"sys.path.append(7)\nrandom.seed(1)\nnp.random.seed(1)\n{draw}"
        "random.seed(1)\nnp.random.seed(1)\nsys.stdout = builtins.print = None"
    )
    assert "3.14159" in before and block.run(look) == before
    assert not set(seeded.split()) & set(block.run(imports + draw).split())
    assert block.finished() == "Finished."


def test_the_standard_library_is_whole(visit):
    block = Block(visit(TAXI))
    printed = block.run(
        "import csv, dataclasses, datetime, decimal, fractions, itertools, json, math, random, statistics\n"
        "@dataclasses.dataclass\nclass Ride:\n    km: float\n"
        "print(Ride(2), statistics.stdev([1, 3, 5]), fractions.Fraction(2, 4), json.dumps([math.pi > 3]))\n"
        "print(datetime.datetime.strptime('2026-02-01', '%Y-%m-%d').day, next(csv.reader(['a,b'])))\n"
        "import difflib, pprint, timeit, unittest\npprint.pprint('é'.encode('cp1252'))"
    )
    assert printed == "Ride(km=2) 2.0 1/2 [true]\n1 ['a', 'b']\nb'\\xe9'\n"


def test_readers_code_has_no_origin_storage_or_network(visit, address):
    page = visit(TAXI)
    block = Block(page)
    assert (
        block.run("import js\nprint([hasattr(js, name) for name in ('fetch', 'document')])")
        == "[False, False]\n"
    )
    (worker,) = (worker for worker in page.workers if not worker.url.startswith(address))
    reach = """async (address) => {
      const fails = async (attempt) => { try { await attempt(); return false } catch { return true } };
      const request = () => { const get = new XMLHttpRequest(); get.open("GET", address, false); get.send() };
      return [origin, await fails(() => indexedDB.open("edits")), await fails(request)];
    }"""
    assert worker.evaluate(reach, address) == ["null", True, True]
