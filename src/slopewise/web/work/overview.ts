/** What is finished, and the history of each block. */
import { make } from "../dom.ts";
import { isDone } from "../progress.ts";
import { load, siteAddress } from "../store.ts";
import { exercisesOf, type Lesson } from "./class-marks.ts";
import { type Entry, hasMoreThanAnswers, versionsOf } from "./entry.ts";
import { showHistory } from "./history-list.ts";
import { readableName } from "./input-values.ts";
import type { Place, Places } from "./places.ts";

export function progressTable(lessons: Lesson[]) {
  const row = ({ lesson, title, exercises }: Lesson) =>
    make(
      "tr",
      {},
      make("td", {}, make("a", { href: siteAddress(lesson) }, title)),
      make("td", {}, `${exercises.filter(({ name }) => load(name).done).length} of ${exercises.length}`),
      make("td", {}, isDone(lesson) ? "✓ Yes" : "No"),
    );
  const headings = ["Lesson", "Exercises", "Finished"].map((text) => make("th", { scope: "col" }, text));
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...lessons.map(row)),
  );
}

/** A history is drawn when its box is opened, since a whole course has hundreds of versions. */
function historyBox(name: string, place?: Place) {
  const title = place?.title ?? readableName(name);
  const panel = make("div", { role: "group", ariaLabel: title });
  const box = make("details", { className: "note" }, make("summary", {}, title), panel);
  box.ontoggle = () => box.open && showHistory(panel, name, { labels: place?.labels });
  return box;
}

/** Exercises, other code and inputs in the course's order, and then any whose block no lesson has now. */
export function histories(entries: Map<string, Entry>, lessons: Lesson[], places: Places): HTMLElement[] {
  const exercises = new Set(exercisesOf(lessons).map(({ name }) => name));
  function isListed(name: string) {
    const entry = entries.get(name);
    return entry && (exercises.has(name) ? versionsOf(entry).length : hasMoreThanAnswers(entry));
  }
  const names = new Set([...places.keys(), ...entries.keys()]);
  return [...names].filter(isListed).map((name) => historyBox(name, places.get(name)));
}
