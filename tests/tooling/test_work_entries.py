"""Properties of a reader's entries: migrating, merging and naming a file. Deno runs the page's own code."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slopewise import PACKAGE

WORK = (PACKAGE / "web/work").as_uri()
ANSWER_CALLS = f"""
import {{ createInterface }} from "node:readline";
import {{ replaced, without }} from "{WORK}/entry.ts";
import {{ fileName }} from "{WORK}/file.ts";
import {{ merge }} from "{WORK}/merge.ts";
import {{ readEntry }} from "{WORK}/read-entry.ts";

const nameOfFile = (reader) => fileName(reader, new Date(2027, 0, 2));
const functions = {{ merge, nameOfFile, readEntry, replaced, without }};
for await (const line of createInterface({{ input: process.stdin }})) {{
  const [name, ...values] = JSON.parse(line);
  console.log(JSON.stringify(functions[name](...values) ?? null));
}}
"""

# Few of each, so that two entries often share one.
TEXTS = st.sampled_from(["a", "b", "c", "€ <d>", " "])
DATES = st.sampled_from([f"2027-01-0{day}T09:00:00.000Z" for day in (1, 2, 3)])
FIELDS = {"kind": st.sampled_from(["code", "answer"]), "text": TEXTS}
CURRENTS = st.fixed_dictionaries(FIELDS, optional={"date": DATES})
# A block can be left blank, but a blank never goes into the history.
VERSIONS = st.fixed_dictionaries(
    FIELDS | {"text": TEXTS.filter(str.strip)}, optional={"date": DATES, "passed": DATES}
)
ENTRIES = st.fixed_dictionaries(
    {"version": st.just(2), "history": st.lists(VERSIONS, unique_by=lambda one: (one["kind"], one["text"]))},
    optional={"current": CURRENTS, "original": st.just("the lesson's"), "done": st.booleans()},
)
OLD_ENTRIES = st.fixed_dictionaries(
    {"version": st.just(1)},
    optional=dict.fromkeys(["code", "beforeReset", "answer"], TEXTS)
    | dict.fromkeys(["otherCode", "otherAnswers"], st.lists(TEXTS))
    | {"original": st.just("the lesson's"), "done": st.booleans()},
)


@pytest.fixture(scope="module")
def call():
    """call("merge", here, opened) is what that function returns."""
    command = [sys.executable, "-m", "deno", "eval", "--no-config", ANSWER_CALLS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as deno:

        def call_function(*name_and_values):
            print(json.dumps(name_and_values), file=deno.stdin, flush=True)
            return json.loads(deno.stdout.readline())

        yield call_function


def versions_in(*entries):
    every = [version for entry in entries for version in [entry.get("current"), *entry["history"]]]
    return [version for version in every if version]


def kept(*entries):
    """Each text that is not blank, with its latest date and its first pass."""
    found = {}
    for version in versions_in(*entries):
        if version["text"].strip():
            found.setdefault((version["kind"], version["text"]), []).append(version)
    return {
        key: (
            max((version["date"] for version in same if "date" in version), default=None),
            min((version["passed"] for version in same if "passed" in version), default=None),
        )
        for key, same in found.items()
    }


@given(ENTRIES, ENTRIES)
def test_merging_keeps_every_text_date_pass_and_tick_in_either_order(call, one, other):
    for merged in (call("merge", one, other), call("merge", other, one)):
        assert kept(merged) == kept(one, other)
        assert bool(merged.get("done")) == bool(one.get("done") or other.get("done"))
        assert call("readEntry", merged) == merged


@given(ENTRIES, ENTRIES)
def test_opening_a_file_again_changes_nothing(call, here, opened):
    once = call("merge", here, opened)
    assert call("merge", once, opened) == once


@given(ENTRIES, ENTRIES)
def test_a_merged_history_has_each_text_once_and_the_newest_first(call, one, other):
    history = call("merge", one, other)["history"]
    assert len({(version["kind"], version["text"]) for version in history}) == len(history)
    dates = [version.get("passed", version.get("date", "")) for version in history]
    assert dates == sorted(dates, reverse=True)


def code(text, day, passed=False):
    date = f"2027-01-0{day}T09:00:00.000Z"
    return {"kind": "code", "text": text, "date": date} | ({"passed": date} if passed else {})


def block(current, *history):
    done = any("passed" in version for version in history)
    return {"version": 2, "current": current, "history": list(history), "done": done}


PASS = code("here", 2, passed=True)


@pytest.mark.parametrize(
    ("here", "opened", "in_use"),
    [
        pytest.param(block(code("here", 2)), block(code("file", 3)), "file", id="newer"),
        pytest.param(block(code("here", 2)), block(code("file", 1)), "here", id="older"),
        pytest.param(
            block(code("here", 2)), block(code("file", 1), code("here", 2)), "file", id="slow clock"
        ),
        pytest.param(block(code("here", 2), PASS), block(code("file", 3)), "here", id="passed here"),
        pytest.param(block(code("here", 2), PASS), block(code("file", 3), PASS), "file", id="carried on"),
        pytest.param(block(code("here", 2), code("file", 3)), block(code("file", 3)), "here", id="restored"),
    ],
)
def test_a_files_text_goes_in_the_block_when_it_carries_on_from_the_text_here(call, here, opened, in_use):
    assert call("merge", here, opened)["current"]["text"] == in_use


@given(ENTRIES, CURRENTS)
def test_replacing_the_text_loses_nothing(call, entry, new):
    after = call("replaced", entry, new)
    assert after["current"] == new
    assert kept({"history": after["history"]}) == kept(entry)


@given(ENTRIES, VERSIONS)
def test_deleting_takes_one_version_at_most_and_never_one_that_passed(call, entry, unwanted):
    left = call("without", entry, unwanted)["history"]
    gone = [version for version in entry["history"] if version not in left]
    assert len(gone) <= 1
    assert all(version["text"] == unwanted["text"] and "passed" not in version for version in gone)


@given(OLD_ENTRIES)
def test_migrating_keeps_every_text_and_invents_no_date_or_pass(call, old):
    new = call("readEntry", old)
    code = [old.get("code"), old.get("beforeReset"), *old.get("otherCode", [])]
    answers = [old.get("answer"), *old.get("otherAnswers", [])]
    expected = {("code", text) for text in code if text} | {("answer", text) for text in answers if text}
    assert {tuple(version.values()) for version in versions_in(new)} == expected
    assert new.get("current", {}).get("text") == old.get("answer", old.get("code"))
    assert (new.get("done"), new.get("undo")) == (old.get("done"), old.get("beforeReset"))
    assert call("readEntry", new) == new


@given(ENTRIES, st.sampled_from(["version", "current", "history", "original", "undo", "done"]))
def test_an_entry_with_a_damaged_field_is_refused(call, entry, field):
    for damage in (3, None, [7], {"text": 1}):
        assert call("readEntry", entry | {field: damage}) is None


@given(st.text(max_size=80))
def test_any_name_gives_a_file_name_that_every_system_takes(call, reader):
    name = call("nameOfFile", reader)
    assert re.fullmatch(r'slopewise-[^\x00-\x20<>:"/\\|?*.]+-2027-01-02\.json', name)
    assert len(name.encode()) <= 255


@pytest.mark.parametrize("reader", ["Élève", "छात्र", "طالب", "生徒"])
def test_a_name_in_any_script_stays_whole_in_the_files_name(call, reader):
    assert call("nameOfFile", reader) == f"slopewise-{reader}-2027-01-02.json"
