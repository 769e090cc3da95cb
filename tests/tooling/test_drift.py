"""Records, and the commands that check and rewrite them."""

import math
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from slopewise.cli import main
from slopewise.records.record import entries, sections_of

DRAWINGS = {
    "line": "plt.plot([1, N])",
    "points": "plt.scatter([1, 2], [1, N])",
    "bars": "plt.bar([1, 2], [1, N])",
    "categories": "plt.bar(['a', 'bN'], [1, 2])",
    "arrows": "plt.quiver([0], [0], [1], [N])",
    "label": "plt.text(0, 0, 'N km')",
    "slope": "plt.axline((0, 0), slope=N)",
    "limits": "plt.ylim(0, N)",
    "ticks": "plt.xticks([0, 1], ['a', 'N'])",
    "legend": "plt.legend(plt.plot([[1, 2], [2, 1]])[::5 - 2 * N], ['a', 'b'])",
    "sizes": "plt.scatter([1], [1], s=N0)",
    "colours": "plt.scatter([1], [1], c='CN')",
    "dashes": "plt.plot([1, 2], dashes=(N, 1))",
    "extent": "plt.imshow([[1, 2]], extent=(0, N, 0, 1))",
    "shades": "plt.imshow([[1, 2]], vmax=N)",
    "mesh": "plt.pcolormesh([[1, 2]], vmax=N)",
    "inset": "plt.gca().inset_axes((0, 0, 0.5, 0.5)).plot([1, N, 4])",
    "depth": "plt.axes(projection='3d').plot([0, 1, 2], [0, 1, 2], [0, N, 4])",
    "view": "plt.axes(projection='3d').view_init(N0)",
    "margins": "plt.subplots(2)[0].subplots_adjust(hspace=0.N)",
    "clip": "plt.imshow([[1]]).set_clip_path(plt.Circle((0, 0), 0.N, transform=plt.gca().transData))",
    "pointer": "plt.annotate('a', (0, 0), (0.N, 0.5), arrowprops={})",
}


def record(value):
    return entries({"value": value})


@pytest.fixture
def after(course, slopewise):
    """What drift says once a recorded snippet is changed."""

    def drift(code, old, new, page=""):
        course.write("lessons/sums.md", page)
        course.write("snippets/sums/learn.py", code)
        assert slopewise("update").exit_code == 0 and slopewise("drift").exit_code == 0
        course.write("snippets/sums/learn.py", code.replace(old, new))
        return slopewise("drift")

    return drift


@pytest.fixture
def slopewise(course, monkeypatch):
    monkeypatch.chdir(course.root / "lessons")
    return lambda command: CliRunner().invoke(main, [command], catch_exceptions=False)


@given(st.lists(st.floats(-1000, 1000), min_size=1, max_size=200), st.data())
def test_any_changed_item_changes_the_record(items, data):
    changed = items.copy()
    changed[data.draw(st.integers(0, len(items) - 1))] += 0.1
    assert record(changed) != record(items)
    assert record({"rows": [changed]}) != record({"rows": [items]})


@given(st.decimals(-1000, 1000, places=7).map(float))
def test_a_floats_last_bit_does_not_change_the_record(number):
    for way in (-math.inf, math.inf):
        assert record([math.nextafter(number, way)] * 60) == record([number] * 60)


@given(st.floats() | st.text() | st.integers())
def test_a_single_value_takes_one_line(value):
    assert record(value).count("\n") == 1


def test_a_figures_record_follows_all_that_is_drawn_and_not_a_last_bit(run_snippets):
    script = "import matplotlib.pyplot as plt\n{}\nplt.show()".format
    files = {f"{kind}{n}.py": script(call.replace("N", n)) for kind, call in DRAWINGS.items() for n in "23"}
    runner = run_snippets(files | {"near.py": script("plt.plot([1, 2 + 4e-16])")})
    records = {name.removesuffix(".py"): sections_of(runner[f"snippets/sums/{name}"]) for name in files}
    assert [kind for kind in DRAWINGS if records[f"{kind}2"] == records[f"{kind}3"]] == []
    assert sections_of(runner["snippets/sums/near.py"]) == records["line2"]


def test_another_matplotlibs_fingerprint_is_not_compared(course, slopewise):
    course.write("snippets/sums/learn.py", "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()")
    slopewise("update")
    file = course.root / "snippets/sums/learn.out"
    file.write_text(re.sub(r'figure 1 = "\w+"', 'figure 1 = "0"', file.read_text()))
    assert slopewise("drift").exit_code == 1
    file.write_text(re.sub(r"matplotlib [\d.]+", "matplotlib 2.0", file.read_text()))
    assert slopewise("drift").exit_code == 0


REGIONS = "# region: a\nx = 1\n# endregion\ny = 2\n"
TABLE = '```python exec="on"\ntable("learn.py", "rows", {"A": ".0e"})\n```'


@pytest.mark.parametrize(
    ("code", "old", "new", "page", "drifts"),
    [
        ("gap = 3e-12", "3e-12", "1e-25", "It is {{ learn.gap:.0e }}.", True),
        ("rows = [[3e-12]]", "3e-12", "1e-25", TABLE, True),
        ("gap = 3e-12", "3e-12", "1e-25", "It is {{ learn.gap:.2f }}.", False),
        (REGIONS, "# endregion\ny = 2", "y = 2\n# endregion", "", True),
        (REGIONS, "x = 1", "# Why.\nx = 3 - 2", "", False),
        ("import pandas\ndf = pandas.DataFrame({'a': range(99)})\ndf.loc[50] = 0", "= 0", "= 1", "", True),
        ("import pandas\ns = pandas.Series([1], ['a'])", "'a'", "'b'", "", True),
    ],
)
def test_what_counts_as_drift(after, code, old, new, page, drifts):
    assert after(code, old, new, page).exit_code == drifts


def test_a_new_sentence_is_no_drift_unless_its_number_is_too_small_for_the_record(course, after, slopewise):
    after("w, gap = 1.5, 3e-12", "", "")
    for value, drifts in (("w:.2f", 0), ("gap:.0e", 1)):
        course.write("lessons/sums.md", f"It is {{{{ learn.{value} }}}}.")
        assert slopewise("drift").exit_code == drifts


def test_a_tiny_number_in_a_reply_that_was_never_recorded_is_no_drift(course, after, slopewise):
    after("is_near, gap = True, 3e-12", "", "")
    asked = 'question("Near?", {"Yes": "{{ learn.gap }}", "No": "It is."}, answer="{{ learn.is_near }}")'
    course.write("lessons/sums.md", f'```python exec="on"\n{asked}\n```')
    assert slopewise("drift").exit_code == 0


def test_drift_leads_with_the_pages_sentences_and_folds_the_rest(after):
    page = (
        "# Sums\n\nIt starts at {{ learn.start }}. It [converges](a.md) to\n{{ learn.ws[50]:.1f }}. Good.\n\n"
    )
    code = "start, rate = 0, 2\nws = [rate * n for n in range(99)]\nprint(*ws, sep='\\n')"
    done = after(code, "0, 2", "0, 3", page + '```python exec="on"\noutput("learn.py")\n```')
    assert done.stdout.splitlines() == [
        "lessons/sums.md",
        "-   3  It converges to 100.0.",
        "+   3  It converges to 150.0.",
        "  Look again at: output (line 7).",
        "",
        "Records (add --full to see every line)",
        "  snippets/sums: learn.out",
    ]
    assert "\n+294\n" in CliRunner().invoke(main, ["drift", "--full"]).stdout


def test_drift_says_when_a_snippet_is_not_repeatable(after):
    assert "learn.py is not repeatable" in after("import random\nx = 1", "1", "random.random()").output


def test_update_deletes_and_overwrites_only_records(course, slopewise):
    data = {"sensor.out": "--- values ---\n1", "unread.out": "1 2 3"}
    for name, text in (data | {"old.out": "--- values ---\nw = 1\n"}).items():
        course.write(f"snippets/sums/{name}", text)
    course.write("snippets/sums/learn.py", "print(len(open('sensor.out').read()))")
    assert "Removed snippets/sums/old.out" in slopewise("update").output and slopewise("drift").exit_code == 0
    course.write("snippets/sums/sensor.py", "w = 1")
    assert "sensor.out is data" in slopewise("update").output
    assert {name: (course.root / "snippets/sums" / name).read_text() for name in data} == data


def test_update_keeps_an_unmarked_file_that_has_a_records_name(course, slopewise):
    course.write("snippets/sums/learn.out", "1 2 3")
    slopewise("update")
    assert (course.root / "snippets/sums/learn.out.old").read_text() == "1 2 3"


def test_a_record_from_a_newer_release_is_left_alone(course, slopewise):
    course.write("snippets/sums/learn.out", "--- Slopewise record, version 99 ---\n")
    assert "newer Slopewise" in slopewise("update").output


def test_the_first_releases_records_pass_until_a_snippet_changes(course, slopewise):
    shutil.copytree(Path(__file__).with_name("first_release"), course.root, dirs_exist_ok=True)
    assert slopewise("drift").exit_code == 0
    for name, old, new in (("learn", "[4, 9]", "[4, 8]"), ("plot", "2.5", "2.6"), ("fails", "trying", "try")):
        path = course.root / f"snippets/sums/{name}.py"
        path.write_text(path.read_text().replace(old, new))
    assert "Records that differ: 3." in slopewise("drift").output
    assert slopewise("update").exit_code == 0 and slopewise("drift").exit_code == 0


def test_drift_shows_each_difference_and_update_settles_them(course, slopewise):
    many = "items = list(range(500))\n"
    for name, text in {"quiet": "w = 1.5", "long": many, "gone": "print(1)"}.items():
        course.write(f"snippets/sums/{name}.py", text)
    assert slopewise("update").exit_code == 0
    course.write("snippets/sums/learn.py", "total = 5\nprint('five')")
    course.write("snippets/sums/quiet.py", "w = 2.5")
    course.write("snippets/sums/long.py", many + "items[250] = 0")
    (course.root / "snippets/sums/gone.py").rename(course.root / "snippets/sums/new.py")
    done = slopewise("drift")
    assert done.exit_code == 1
    for part in (
        "-5\n+five",
        "-w = 1.5\n+w = 2.5",
        "long.out is stale",
        "new.out is missing",
        "gone.out is orph",
    ):
        assert part in done.output
    assert slopewise("update").exit_code == 0
    assert slopewise("drift").exit_code == 0
    assert not (course.root / "snippets/sums/gone.out").exists()


def test_a_record_saved_on_windows_still_matches(course, slopewise):
    (course.root / "snippets/sums/learn.out").write_bytes(b"\xef\xbb\xbf5\r\n--- values ---\r\ntotal = 5\r\n")
    assert slopewise("drift").exit_code == 0


def test_update_leaves_hidden_folders_alone(course, slopewise):
    course.write("snippets/.backup/learn.out", "kept")
    assert slopewise("update").exit_code == 0
    assert (course.root / "snippets/.backup/learn.out").exists()


def test_update_writes_nothing_while_a_snippet_fails(course, slopewise):
    course.write("snippets/sums/bad.py", "1 / 0")
    done = slopewise("update")
    assert done.exit_code == 1
    assert "snippets/sums/bad.py:1: ZeroDivisionError" in done.output
    assert not list(course.root.rglob("*.out"))
