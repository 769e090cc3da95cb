"""What an author is told about a faulty exercise, picture or live block, and what a rebuild notices."""

import re

import pytest

from slopewise.records.record import sections_of

ANSWER = "# region: answer\ntotal = 2 + 3\n# endregion\n"
TERMS = 'starter = "total = ..."\ncheck = "total"\n'
FILM = """\
import matplotlib.pyplot as plt
from matplotlib.animation import ArtistAnimation
film = ArtistAnimation(plt.gcf(), [plt.plot([0, 1], [0, n]) for n in (1, 2, HEIGHT)])
captions = ["<b>one</b>", "two", "three"]
plt.show()
"""


def block(call):
    return f'# Sums\n\n```python exec="on"\n{call}\n```\n'


@pytest.fixture(scope="module")
def runner(run_snippets):
    terms = {
        "key": TERMS + "witin = 1",
        "kind": TERMS + 'within = "a bit"',
        "syntax": TERMS + "within =",
        "unchecked": 'starter = "total = ..."',
        "swap": 'starter = [["2 + 4", "..."]]\ncheck = "total"',
        "probe": 'starter = "total = ..."\ncheck = ["total +"]',
        "margin": TERMS + "within = { totl = 1 }",
        "rule": TERMS + 'without = ["sum"]',
        "mute": TERMS + '[[mistakes]]\ncode = "total = 6"',
    }
    files = {f"{name}.toml": text for name, text in terms.items()}
    files |= {f"{name}.py": ANSWER for name in (*terms, "alone")}
    faulty = {
        "misspelt": TERMS.replace('"total"', '"totl"'),
        "weak": TERMS.replace("...", "0").replace('"total"', '"total >= 0"'),
        "constant": TERMS.replace('"total"', '"1 + 1"'),
        "unheard": TERMS + '[[mistakes]]\ncode = "total = 5.0"\nmessage = "No."',
        "shadowed": TERMS
        + "".join(f'[[mistakes]]\ncode = "total = 6"\nmessage = "Say {n}."\n' for n in "ab"),
        "windowed": TERMS.replace("total = ...", "import tkinter"),
    }
    files |= {f"{name}.toml": text for name, text in faulty.items()} | {
        f"{name}.py": ANSWER for name in faulty
    }
    files |= {"outside.py": "open('../../rows.csv').read()", "../../rows.csv": "1"}
    films = {"film.py": FILM.replace("HEIGHT", "3"), "other.py": FILM.replace("HEIGHT", "4")}
    return run_snippets(files | films | {"short.py": films["film.py"].replace(', "three"', "")})


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('exercise("alone.py")', "snippets/sums/alone.toml does not exist"),
        ('exercise("key.py")', 'no key "witin"'),
        ('exercise("kind.py")', "\"within\" cannot be 'a bit'"),
        ('exercise("syntax.py")', "snippets/sums/syntax.toml: Invalid value"),
        ('exercise("unchecked.py")', 'either a "check" or a "judge"'),
        ('exercise("swap.py")', 'holds "2 + 4" 0 times'),
        ('exercise("probe.py")', '"check" must hold Python expressions'),
        ('exercise("margin.py")', 'no check "totl"'),
        ('exercise("rule.py")', "\"without\" takes 'a loop' and '@', not 'sum'"),
        ('exercise("mute.py")', 'a "code" and a "message"'),
        ('code("alone.py", "answer", live=True)', "only a whole file"),
        ('slider("alone.py", label="n", alt="Lines")', "must show one ArtistAnimation"),
        ('slider("short.py", label="n", alt="Lines")', "one text for each of 3 frames"),
        ('replay("film.py", alt="Lines", start=3)', "past the film's 3 frames"),
        ('diff("key.py", "kind.py")', "do not differ"),
    ],
)
def test_a_fault_is_named_with_its_line(runner, convert, call, cause):
    (problem,) = convert(runner, block(call)).problems
    assert problem.startswith("lessons/sums.md:4: ") and cause in problem


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('exercise("misspelt.py")', "name 'totl' is not defined"),
        ('exercise("weak.py")', "weak.toml: its starter already passes"),
        ('exercise("constant.py")', "constant.toml: its starter already passes"),
        ('exercise("unheard.py")', "mistake 1 does not get its own message, but: Correct."),
        ('exercise("shadowed.py")', "mistake 2 does not get its own message, but: Not yet. Say a."),
        ('exercise("windowed.py")', "imports tkinter, which the browser does not have"),
        ('download("outside.py")', "rows.csv, which readers lack"),
    ],
)
def test_what_would_fail_a_reader_fails_the_build(runner, convert, call, cause):
    (problem,) = convert(runner, block(call)).problems
    assert cause in problem


def test_every_frame_is_in_the_record_and_a_caption_stays_text(runner, convert):
    assert sections_of(runner["snippets/sums/film.py"]) != sections_of(runner["snippets/sums/other.py"])
    picture = convert(runner, block('slider("film.py", label="n", alt="Lines")')).html
    assert picture.select_one(".now").text == "<b>one</b>" and len(picture.select("[data-part]")) == 1


def test_a_changed_exercise_gets_a_new_address_on_a_rebuild(course):
    def kit_with(terms):
        course.write("snippets/sums/answer.toml", terms)
        assert course.build().returncode == 0
        return re.search(r'data-kit="\.\./\.\./(.*?)"', course.html())[1]

    course.write("lessons/sums.md", block('exercise("answer.py")'))
    course.write("snippets/sums/answer.py", ANSWER)
    first, second = kit_with(TERMS), kit_with(TERMS + "within = 0.5")
    assert first != second and '"within":0.5' in (course.root / "site" / second).read_text()


def test_a_live_block_cannot_need_what_the_browser_lacks(course):
    course.write(
        "snippets/sums/learn.py", '# /// script\n# dependencies = ["scikit-learn"]\n# ///\nprint(1)\n'
    )
    course.write("lessons/sums.md", block('code("learn.py", live=True)'))
    assert "lessons/sums.md:4: snippets/sums/learn.py needs scikit_learn" in course.build().stdout
