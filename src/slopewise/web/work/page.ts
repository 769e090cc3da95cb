/** The page "Your work": save, open and clear. */
import { find } from "../dom.ts";
import { clearAll, siteAddress } from "../store.ts";
import type { Lesson } from "./class-marks.ts";
import { openChosen } from "./open.ts";
import { histories, progressTable } from "./overview.ts";
import { fetchPlaces } from "./places.ts";
import { connectName } from "./reader.ts";
import { anyWork, saveWork, workEntries } from "./save.ts";

const NOT_TOLD = "This browser does not let the site keep anything. " +
  "Close every other tab of the course, and then this one, to clear the work in them.";

/** The page itself says to save a file, so it needs no reminder if the browser refuses. */
function askToKeepStorage() {
  if (anyWork()) navigator.storage?.persist().catch(() => {});
}

export async function mount(block: HTMLElement) {
  const chooser = find<HTMLInputElement>("[type=file]", block);
  const [status, question] = [find("[role=status]", block), find(".confirm", block)];
  const course = fetch(siteAddress("assets/exercises.json"))
    .then((response): Promise<Lesson[]> => response.json()).catch(() => undefined);
  const placesSoon = fetchPlaces();

  async function show() {
    const [lessons, places] = await Promise.all([course, placesSoon]);
    const boxes = histories(new Map(workEntries()), lessons ?? [], places);
    find(".work-versions").replaceChildren(...boxes);
    find(".work-progress").replaceChildren(
      lessons ? progressTable(lessons) : "The list of lessons did not load. Reload the page to try again.",
    );
  }

  async function open() {
    await openChosen(chooser, status);
    await show();
    askToKeepStorage();
  }

  function ask(asking: boolean) {
    question.hidden = !asking;
    find(asking ? ".save-first" : ".clear", block).focus();
  }

  async function clear() {
    const othersAreTold = clearAll();
    ask(false);
    await show();
    status.textContent = othersAreTold ? "Your work is cleared from this browser." : NOT_TOLD;
  }

  connectName(find<HTMLInputElement>("[type=text]", block));
  chooser.onchange = open;
  find(".open", block).onclick = () => chooser.click();
  find(".save", block).onclick = find(".save-first", block).onclick = () => status.textContent = saveWork();
  find(".clear", block).onclick = () => ask(true);
  find(".cancel", block).onclick = () => ask(false);
  find(".clear-all", block).onclick = clear;
  for (const type of ["storage", "pageshow"]) addEventListener(type, show);

  await show();
  askToKeepStorage();
}
