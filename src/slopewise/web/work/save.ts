/** "Save my work": downloads all that is in storage and in this page's memory. */
import { make } from "../dom.ts";
import { hasRoom, loadAll, unreadableCount } from "../store.ts";
import { hasWork } from "./entry.ts";
import { isTooLarge, MAX_MEGABYTES, writeWork } from "./file.ts";
import { noteFile } from "./leaving.ts";
import { READER, readerName } from "./reader.ts";

const DOWNLOAD_MS = 60_000;
const UNREADABLE = "Some work in this browser is damaged, or is from a newer version of the course. " +
  "It stays in the browser, and cannot go in a file.";
const NO_ROOM =
  "This browser's storage is blocked or has little room, so this tab may not have all your work. " +
  "If the course is open in another tab, save your work there too.";

export const workEntries = () => loadAll().filter(([name]) => name !== READER);
export const anyWork = () => workEntries().some(([, entry]) => hasWork(entry));

function download(file: File) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function saveFile() {
  if (!anyWork()) return "There is no work to save, so no file was made.";
  const entries = Object.fromEntries(workEntries());
  const file = writeWork(readerName().trim(), entries, new Date());
  if (isTooLarge(file)) {
    return `Your work is over ${MAX_MEGABYTES} MB, so no file was made. ` +
      "Delete its longest versions in History, and try again.";
  }
  download(file);
  noteFile(entries);
  return `Look for ${file.name} in your downloads.`;
}

/** Returns what to tell the reader. */
export function saveWork(): string {
  const sentences = [saveFile()];
  if (unreadableCount()) sentences.push(UNREADABLE);
  if (!hasRoom()) sentences.push(NO_ROOM);
  return sentences.join(" ");
}
