/** The work file: all that a reader has typed and finished, in a form that can leave the browser. */
import { EMPTY, type Entry, withoutVersion } from "./entry.ts";
import { union } from "./merge.ts";
import { isDate, isRecord, isText, readEntry } from "./read-entry.ts";

export type Work = {
  format: "slopewise-work";
  version: 2;
  /** The reader's name, which may be empty. */
  name: string;
  /** An ISO date. */
  saved: string;
  entries: Record<string, Entry>;
};

/** A browser stores about 5 million characters, of up to 3 bytes each. A page may hold more in memory. */
export const MAX_MEGABYTES = 32;
/** At 4 bytes a letter, this is still well under the 255 bytes that a file's name may have. */
const MOST_LETTERS_IN_FILE_NAME = 40;

export const isTooLarge = (file: File) => file.size > MAX_MEGABYTES * 2 ** 20;

/** Of the reader's name it keeps letters and digits, in any script. The date is the reader's own. */
export function fileName(reader: string, date: Date) {
  const letters = [...reader.normalize()].slice(0, MOST_LETTERS_IN_FILE_NAME).join("");
  const words = letters.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["work"];
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return `${["slopewise", ...words, ...day.map((part) => String(part).padStart(2, "0"))].join("-")}.json`;
}

export function writeWork(name: string, entries: Work["entries"], date: Date): File {
  const work: Work = { format: "slopewise-work", version: 2, name, saved: date.toISOString(), entries };
  return new File([JSON.stringify(work)], fileName(name, date), { type: "application/json" });
}

/** A tab of an older release saves the newer entries too, under their names in storage. */
function readEntries(given: Record<string, unknown>) {
  const entries = new Map<string, Entry>();
  for (const [key, value] of Object.entries(given)) {
    const entry = readEntry(value);
    if (!entry) throw new Error(`This work file is damaged, at “${key.slice(0, 80)}”.`);
    const name = withoutVersion(key);
    entries.set(name, union(entries.get(name) ?? EMPTY, entry));
  }
  return Object.fromEntries(entries);
}

/** Reads a file of version 1 or 2. An error's message is a sentence for the reader. */
export async function readWork(file: File): Promise<Work> {
  if (isTooLarge(file)) {
    throw new Error(`This file is over ${MAX_MEGABYTES} MB, which is too large for a work file.`);
  }
  const work: unknown = await file.text().then(JSON.parse).catch(() => {
    throw new Error("This file cannot be read: it is damaged, or is not a Slopewise work file.");
  });
  if (!isRecord(work) || work.format !== "slopewise-work") {
    throw new Error("This is not a Slopewise work file.");
  }
  const { version, name, saved, entries } = work;
  if (typeof version === "number" && version > 2) {
    throw new Error("This file is from a newer Slopewise. Open it on the site that saved it.");
  }
  if ((version !== 1 && version !== 2) || !isText(name) || !isDate(saved) || !isRecord(entries)) {
    throw new Error("This work file is damaged: its version, name, date or entries cannot be read.");
  }
  return { format: "slopewise-work", version: 2, name, saved, entries: readEntries(entries) };
}
