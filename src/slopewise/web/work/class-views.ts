/** Draws a class: where it is stuck, its table, and one pupil's work. */
import { button, make } from "../dom.ts";
import { siteAddress } from "../store.ts";
import { count, exercisesOf, type Lesson, markOf, marksOf, type Pupil, stuckOn } from "./class-marks.ts";
import { type Entry, hasMoreThanAnswers, isSame, passedVersions, versionsOf } from "./entry.ts";
import { readableName } from "./input-values.ts";
import { inWords, versionView } from "./version-view.ts";

const SIGNS = { "finished": "✓", "tried": "●", "not started": "" };
const CLASSES = { "finished": "complete", "tried": "begun", "not started": "" };
const MOST_STUCK = 5;

const savedAt = ({ work }: Pupil) => inWords(work.saved);

export function stuckList(pupils: Pupil[], lessons: Lesson[]): HTMLElement {
  const items = stuckOn(pupils, lessons).slice(0, MOST_STUCK).map(({ lesson, title, tried, finished }) =>
    make(
      "li",
      {},
      // In a new tab, since leaving this page would close the files.
      make("a", { href: siteAddress(lesson), target: "_blank" }, title),
      make("br"),
      `${tried} of ${pupils.length} tried it without finishing, and ${finished} finished.`,
    )
  );
  return items.length ? make("ul", {}, ...items) : make("p", {}, "Nobody has left an exercise unfinished.");
}

export function table(pupils: Pupil[], lessons: Lesson[], open: (pupil: Pupil) => void): HTMLElement {
  const exercises = exercisesOf(lessons);
  const corner = ["Pupil", "Finished"].map((text) => make("th", { scope: "col", rowSpan: 2 }, text));
  const groups = lessons.map(({ title, exercises }) =>
    make("th", { colSpan: exercises.length, className: "lesson" }, title)
  );
  const numbers = lessons.flatMap(({ exercises }) =>
    exercises.map(({ title }, index) => make("th", { scope: "col", title, abbr: title }, `${index + 1}`))
  );
  const rows = pupils.map((pupil) => {
    const marks = marksOf(pupil, exercises);
    const name = make("th", { scope: "row" }, button(pupil.name, () => open(pupil)));
    name.append(make("small", {}, savedAt(pupil)));
    const cells = marks.map((mark) => make("td", { className: CLASSES[mark], title: mark }, SIGNS[mark]));
    return make("tr", {}, name, make("td", {}, `${count(marks, "finished")}`), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, ...corner, ...groups), make("tr", {}, ...numbers));
  return make("table", { className: "marks" }, head, make("tbody", {}, ...rows));
}

/** What passed comes first, and then the rest, newest first. */
function versionViews(entry: Entry): HTMLElement[] {
  const versions = versionsOf(entry);
  const passed = passedVersions(entry);
  const views = [...passed, ...versions.filter((version) => !version.passed)].map((version) =>
    versionView(version, isSame(version, entry.current) ? "In use when saved" : "")
  );
  if (entry.done && !passed.length) {
    views.unshift(make("p", {}, "The file does not say which version passed."));
  }
  return views;
}

/** Their exercises in the course's order, then any other code or widget that they changed. */
export function pupilsWork(pupil: Pupil, lessons: Lesson[]): HTMLElement {
  const { entries } = pupil.work;
  const titles = new Map(exercisesOf(lessons).map(({ name, title }) => [name, title]));
  const others = Object.keys(entries).filter((name) =>
    !titles.has(name) && hasMoreThanAnswers(entries[name])
  );
  const work = make("div", {}, make("h2", {}, pupil.name), make("p", {}, `Saved ${savedAt(pupil)}.`));
  for (const name of [...titles.keys(), ...others]) {
    const mark = markOf(entries[name]);
    if (mark === "not started") continue;
    const heading = make("h3", {}, titles.has(name) ? `${titles.get(name)} (${mark})` : readableName(name));
    work.append(heading, ...versionViews(entries[name]));
  }
  if (!work.querySelector("h3")) work.append(make("p", {}, "This file has no code, and no exercise begun."));
  return work;
}
