/** What is finished, and the history of each block. */
import { make } from "../dom.ts";
import { isDone } from "../progress.ts";
import { load, siteAddress } from "../store.ts";
import { exercisesOf, type Lesson } from "./class-marks.ts";
import { EMPTY, type Entry, hasMoreThanAnswers, versionsOf } from "./entry.ts";
import { showHistory } from "./history-list.ts";
import { readableName } from "./input-values.ts";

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
function historyBox(name: string, title: string) {
  const panel = make("div", { role: "group", ariaLabel: title });
  const box = make("details", { className: "note" }, make("summary", {}, title), panel);
  box.ontoggle = () => box.open && showHistory(panel, name);
  return box;
}

/** The exercises in the course's order, then all other code and inputs, even if no lesson has their block now. */
export function histories(entries: Map<string, Entry>, lessons: Lesson[]): HTMLElement[] {
  const titles = new Map(exercisesOf(lessons).map(({ name, title }) => [name, title]));
  const begun = [...titles.keys()].filter((name) => versionsOf(entries.get(name) ?? EMPTY).length);
  const others = [...entries.keys()].filter((name) =>
    !titles.has(name) && hasMoreThanAnswers(entries.get(name)!)
  );
  return [...begun, ...others].map((name) => historyBox(name, titles.get(name) ?? readableName(name)));
}
