"""The clinic's block: a pasted program, its diagnosis, its cure and its files."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.blocks import Block, verdict
from tests.support.loops import LOOP

SCRIPT = """xs = [1, 2, 3, 4]
ys = [1, 3, 5, 8]
m, c = 0.0, 0.0
rate = 0.5
for _ in range(1000):
    errors = [m * x + c - y for x, y in zip(xs, ys)]
    m -= rate * sum(e * x for e, x in zip(errors, xs)) / 4
    c -= rate * sum(errors) / 4"""


@pytest.fixture
def block(visit):
    return Block(visit("clinic/", width=360))


def code_in(block):
    return "\n".join(block.editor.locator(".line").all_text_contents())


def choose(block, name, content):
    file = {"name": "chosen.txt", "mimeType": "text/plain", "buffer": content}
    block.element.get_by_label(f"Choose {name}").set_input_files(file)


def test_one_press_from_the_home_page_and_one_on_check_give_a_diagnosis(visit):
    page = visit("")
    page.get_by_role("link", name="Find the bug in your loop").click()
    assert "Mistake: rate-too-large" in verdict(Block(page))[0]


def test_a_script_gets_its_line_marked_and_two_charts_until_it_changes(block):
    said, right = verdict(block, SCRIPT)
    assert "rate-too-large" in said and "`" not in said and "yours  " not in said and not right
    expect(block.status.locator("code")).to_have_text(["ys", "xs", "m", "c"])
    expect(block.editor.locator(".wrong")).to_have_text("rate = 0.5")
    expect(block.element.locator(".diagnosis .chart")).to_have_count(2)
    assert block.status.bounding_box()["height"] < 260
    block.button("Show the details").click()
    expect(block.element.locator(".columns")).to_be_in_viewport()
    block.editor.press("x")
    expect(block.element.locator(".diagnosis")).to_be_empty()


def test_the_cure_goes_into_the_editor_and_can_be_undone(block):
    block.run(SCRIPT)
    expect(block.element.locator("del")).to_contain_text("rate = 0.5")
    block.button("Put this change in the editor").click()
    assert code_in(block) != SCRIPT
    block.button("Undo the change").click()
    assert code_in(block) == SCRIPT
    block.run()
    block.button("Put this change in the editor").click()
    assert verdict(block)[1]
    block.editor.press("ControlOrMeta+z")
    assert code_in(block) == SCRIPT


def test_each_file_is_asked_for_and_arrives_as_bytes(block):
    reads = 'xs = list(open("x.bin", "rb").read())\nys = [float(y) for y in open("y.txt")]\n'
    code = reads + "print(xs, ys)\n" + SCRIPT.split("\n", 2)[2].replace("0.5", "0.00001")
    block.run(code)
    choose(block, "x.bin", bytes(20_000_001))
    expect(block.status).to_contain_text("too large")
    choose(block, "x.bin", bytes([0, 10, 128, 255]))
    choose(block, "y.txt", b"1\n3\n5\n987\n")
    expect(block.status).to_contain_text("Correct")
    expect(block.log).to_have_text("[0, 10, 128, 255] [1.0, 3.0, 5.0, 987.0]")
    assert "987" not in block.page.evaluate("JSON.stringify(localStorage)")
    assert verdict(block, code.replace('"y.txt"', '"data/" + "y.txt"'))[1]
    expect(block.element).to_contain_text("no data/y.txt, so the y.txt that you added was read in its place")


def test_a_program_reads_back_what_it_saves_and_every_rerun_starts_afresh(block):
    saves = """import os, pathlib, sqlite3, tempfile, numpy as np
os.mkdir("out")
pathlib.Path("settings.py").write_text("ROWS = [1, 2]")
from settings import ROWS
os.remove("settings.py")
np.savetxt("out/rows.txt", ROWS)
with tempfile.NamedTemporaryFile() as file:
    file.write(b"gone")
database = sqlite3.connect("runs.db")
database.execute("create table runs (loss)")
database.close()
print(np.loadtxt("out/rows.txt"), [str(path) for path in pathlib.Path().glob("out/*")])
"""
    for _ in range(2):
        assert "rate-too-large" in verdict(block, saves + SCRIPT)[0]
        expect(block.log).to_have_text("[1. 2.] ['out/rows.txt']")
        expect(block.element).to_contain_text("it did not write out/rows.txt and runs.db.")
        expect(block.element.locator("del")).to_contain_text("rate = 0.5")
        said, right = verdict(block, "import os\ntry:\n    os.system('ls')\nexcept:\n    pass\n" + SCRIPT)
        assert "Line 3: Your program starts another program" in said and not right


def test_a_program_that_needs_pandas_is_told_what_to_do(block):
    said, right = verdict(block, 'import pandas as pd\ntable = pd.read_csv("a.csv")\n' + SCRIPT)
    assert "no package named pandas" in said and "download the checker" in said and not right


def test_the_readers_text_stays_text(block):
    assert "<b>bold</b>" in verdict(block, "raise ValueError('`<b>bold</b>`')")[0]
    expect(block.status.locator("b")).to_have_count(0)


def test_a_bare_train_is_judged_as_the_terminal_does(block, root, tmp_path):
    # The page's Python may be newer than the terminal's, and word a syntax error differently.
    said, right = verdict(block, LOOP.replace("return", "retrun"))
    assert "line 7" in said.lower() and "SyntaxError" in said and not right, said
    with_numpy = "import numpy\n" + LOOP.replace("sum(errors) / len(xs)", "numpy.mean(errors)")
    for code in (LOOP, with_numpy, LOOP.replace("-=", "+=")):
        (tmp_path / "your_answer.py").write_text(code)
        command = [sys.executable, root / "snippets/clinic/check.py", "your_answer.py"]
        terminal = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert verdict(block, code)[1] == (terminal.returncode == 0) == (code in (LOOP, with_numpy))
        shown = block.element.locator("[role=status] > :not(.more), .diagnosis > *").all_text_contents()
        assert (
            " ".join(shown).split() == terminal.stdout.partition("Look at line")[0].replace("`", "").split()
        )
    block.status.get_by_role("link", name="Read about this").click()
    expect(block.page.locator("#sign-flipped")).to_be_in_viewport()


def test_a_loop_that_never_ends_is_ended(block):
    said, right = verdict(block, LOOP.replace("for _ in range(steps)", "while True"))
    assert not right and "Stopped after" not in said
    assert verdict(block, LOOP)[1]
