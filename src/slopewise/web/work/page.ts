/** The page "Your work": save, open and clear. */
import { find } from "../dom.ts";
import { clearAll, isUnsaved, load, saveAll, siteAddress } from "../store.ts";
import type { Lesson } from "./class-marks.ts";
import { type Entry, isSame, ownWork } from "./entry.ts";
import { readWork, type Work } from "./file.ts";
import { merge } from "./merge.ts";
import { histories, progressTable } from "./overview.ts";
import { connectName, entryForName, LONGEST_NAME, READER, readerName } from "./reader.ts";
import { remindToSave } from "./reminder.ts";
import { anyWork, saveWork, workEntries } from "./save.ts";

const NOT_STORED =
  "This browser's storage is full or blocked, so the lessons will not show all of this work. " +
  "Keep your file. You can read and copy the work under History, until you leave this page.";
const NOT_TOLD = "This browser does not let the site keep anything. " +
  "Close every other tab of the course too, to clear the work in it.";

function differ(here: Entry, opened: Entry) {
  return ownWork(here) && ownWork(opened) && !isSame(here.current, opened.current);
}

/** Returns what to tell the reader. */
function addWork(work: Work) {
  const opened = Object.entries(work.entries).filter(([name]) => name !== READER);
  const differing = opened.filter(([name, entry]) => differ(load(name), entry)).length;
  const merged = new Map(opened.map(([name, entry]) => [name, merge(load(name), entry)]));
  const owner = work.name.slice(0, LONGEST_NAME);
  if (owner && !readerName()) merged.set(READER, entryForName(owner));
  saveAll(merged);
  const sentences = [owner ? `Opened the work of ${owner}.` : "Opened the file."];
  if (differing) {
    sentences.push(`Places where the file and this browser differ: ${differing}. History has both versions.`);
  }
  if ([...merged.keys()].some(isUnsaved)) sentences.push(NOT_STORED);
  return sentences.join(" ");
}

export async function mount(block: HTMLElement) {
  const chooser = find<HTMLInputElement>("[type=file]", block);
  const [status, question] = [find("[role=status]", block), find(".confirm", block)];
  const course = fetch(siteAddress("assets/exercises.json"))
    .then((response): Promise<Lesson[]> => response.json()).catch(() => undefined);

  async function show() {
    const lessons = await course;
    const boxes = histories(new Map(workEntries()), lessons ?? []);
    find(".work-versions").replaceChildren(...boxes);
    find(".work-progress").replaceChildren(
      lessons ? progressTable(lessons) : "The list of lessons did not load. Reload the page to try again.",
    );
  }

  async function openChosen() {
    const [file] = chooser.files!;
    chooser.value = ""; // so that choosing the same file again is noticed
    if (!file) return;
    const message = await readWork(file).then(addWork, (error) => `${error.message} Nothing was changed.`);
    await show();
    status.textContent = message;
    if (anyWork()) remindToSave(block);
  }

  function ask(asking: boolean) {
    question.hidden = !asking;
    find(asking ? ".save-first" : ".clear", block).focus();
  }

  async function clear() {
    const othersAreTold = clearAll();
    ask(false);
    document.querySelector(".save-reminder")?.remove();
    await show();
    status.textContent = othersAreTold ? "Your work is cleared from this browser." : NOT_TOLD;
  }

  connectName(find<HTMLInputElement>("[type=text]", block));
  chooser.onchange = openChosen;
  find(".save", block).onclick = find(".save-first", block).onclick = () => status.textContent = saveWork();
  find(".clear", block).onclick = () => ask(true);
  find(".cancel", block).onclick = () => ask(false);
  find(".clear-all", block).onclick = clear;
  for (const type of ["storage", "pageshow"]) addEventListener(type, show);

  await show();
  await openChosen(); // a file may have been chosen before this code arrived
  if (anyWork()) remindToSave(block);
}
