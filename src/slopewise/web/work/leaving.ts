/** Has the browser ask before the reader leaves a page that holds the only copy of some work. */
import { load, stored, wasClearedElsewhere } from "../store.ts";
import { type Entry, versionsOf } from "./entry.ts";
import type { Work } from "./file.ts";

/** The pieces of work that are in a file which this page has saved or opened. */
const inFiles = new Set<string>();

/** Each text, pass and tick of an entry, in a form that can be compared. */
function piecesOf(name: string, entry: Entry): string[] {
  const pieces = versionsOf(entry).flatMap(({ kind, text, passed }) => {
    const piece = [name, kind, text];
    return passed ? [piece, [...piece, "passed"]] : [piece];
  });
  if (entry.done) pieces.push([name, "done"]);
  return pieces.map((piece) => JSON.stringify(piece));
}

export function noteFile(entries: Work["entries"]) {
  for (const [name, entry] of Object.entries(entries)) {
    for (const piece of piecesOf(name, entry)) inFiles.add(piece);
  }
}

/** Whether some of the entry's work is in neither storage nor a file. */
export function isOnlyInPage(name: string) {
  const inStorage = new Set(piecesOf(name, stored(name)));
  return piecesOf(name, load(name)).some((piece) => !inStorage.has(piece) && !inFiles.has(piece));
}

/** It never holds back the fresh start that follows "Clear it all". */
export function askBeforeLeaving(wouldLoseWork: () => boolean) {
  addEventListener("beforeunload", (event) => {
    if (wasClearedElsewhere() || !wouldLoseWork()) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 needs this too
  });
}
