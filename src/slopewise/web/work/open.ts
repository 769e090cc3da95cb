/** "Open my work": adds a file's work to what is here, and says what became of each difference. */
import { button, make } from "../dom.ts";
import { isUnsaved, load, saveAll, siteAddress } from "../store.ts";
import { type Entry, isSame, ownWork } from "./entry.ts";
import { readWork, type Work } from "./file.ts";
import { readableName } from "./input-values.ts";
import { noteFile } from "./leaving.ts";
import { merge } from "./merge.ts";
import { fetchPlaces, type Places } from "./places.ts";
import { entryForName, LONGEST_NAME, READER, readerName } from "./reader.ts";
import { anyWork } from "./save.ts";

const UNCHANGED = "Nothing was changed.";
const REPLACED = "These now show the work from the file. What you had before is in their History:";
const KEPT = "These still show the work from this browser. The file's version is in their History:";
const NOT_STORED =
  "This browser's storage is full or blocked, so other pages will not show all of this work. " +
  "Keep your file. This page has the work only until you leave it.";

const paragraph = (...parts: (Node | string)[]) => make("p", {}, ...parts);
const ownerOf = (work: Work) => work.name.slice(0, LONGEST_NAME).trim();
const plainName = (name: string) => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

function mayBeAnothers(work: Work) {
  return anyWork() && plainName(ownerOf(work)) !== plainName(readerName());
}

function agreesToMix(work: Work, status: HTMLElement): Promise<boolean> {
  const named = (name: string) => name ? `has the name “${name}”` : "has no name";
  const question =
    `This file ${named(ownerOf(work))}, but the work in this browser ${named(readerName().trim())}. ` +
    "If you add the file, the two are mixed, and you cannot undo that. Are they both your work?";
  const focused = document.activeElement as HTMLElement | null;
  return new Promise((resolve) => {
    function answer(agrees: boolean) {
      focused?.focus();
      resolve(agrees);
    }
    const refuse = button("No, do not add it", () => answer(false));
    const agree = button("Yes, add the file", () => answer(true));
    status.replaceChildren(paragraph(question), paragraph(agree, " ", refuse));
    refuse.focus();
  });
}

function listOf(names: string[], sentence: string, places: Places) {
  if (!names.length) return [];
  const items = names.map((name) => {
    const place = places.get(name);
    return make(
      "li",
      {},
      place ? make("a", { href: siteAddress(place.address) }, place.title) : readableName(name),
    );
  });
  return [paragraph(sentence), make("ul", {}, ...items)];
}

function differ(here: Entry, opened: Entry) {
  return ownWork(here) && ownWork(opened) && !isSame(here.current, opened.current);
}

/** Returns what to tell the reader. */
function addWork(work: Work, places: Places): Node[] {
  const opened = Object.entries(work.entries).filter(([name]) => name !== READER);
  const merged = new Map(opened.map(([name, entry]) => [name, merge(load(name), entry)]));
  const stays = (name: string) => isSame(load(name).current, merged.get(name)!.current);
  const replaced = [...merged.keys()].filter((name) => ownWork(load(name)) && !stays(name));
  const kept = [...merged.keys()].filter((name) => stays(name) && differ(load(name), work.entries[name]));

  const owner = ownerOf(work);
  // A name with no work may have been left by the last reader.
  if (owner && (!readerName() || !anyWork())) merged.set(READER, entryForName(owner));
  noteFile(work.entries);
  saveAll(merged);
  return [
    paragraph(owner ? `Opened the work of ${owner}.` : "Opened the file."),
    ...[...merged.keys()].some(isUnsaved) ? [paragraph(NOT_STORED)] : [],
    ...listOf(replaced, REPLACED, places),
    ...listOf(kept, KEPT, places),
  ];
}

async function open(file: File, status: HTMLElement): Promise<Node[]> {
  const [work, places] = await Promise.all([readWork(file), fetchPlaces()]);
  if (mayBeAnothers(work) && !await agreesToMix(work, status)) return [paragraph(UNCHANGED)];
  return addWork(work, places);
}

/** `status` shows the question, if there is one, and then the result. */
export async function openChosen(chooser: HTMLInputElement, status: HTMLElement) {
  const [file] = chooser.files!;
  chooser.value = ""; // so that choosing the same file again is noticed
  if (!file) return;
  const message = await open(file, status).catch((error) => [paragraph(`${error.message} ${UNCHANGED}`)]);
  status.replaceChildren(...message);
  status.scrollIntoView({ block: "nearest" });
}
