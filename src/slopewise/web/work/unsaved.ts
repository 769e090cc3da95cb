/** Warns that work is only in this page's memory. Leaving would lose it, so files are saved and opened here. */
import { button, make } from "../dom.ts";
import { isBlocked, isUnsaved, unsavedNames } from "../store.ts";
import { askBeforeLeaving, isOnlyInPage } from "./leaving.ts";
import { connectName, LONGEST_NAME, READER } from "./reader.ts";
import { saveWork } from "./save.ts";

const WARNING = "This browser will not save your changes. They are lost when you leave this page, " +
  "so save them as a file first.";
const NOT_LOADED =
  "The file was not opened. Check your connection, and save your work before you reload the page.";

let notice: HTMLElement | undefined;

function makeChooser(result: HTMLElement) {
  const chooser = make("input", {
    type: "file",
    accept: ".json,application/json",
    ariaLabel: "Open my work",
  });
  chooser.hidden = true;
  chooser.onchange = () =>
    import("./open.ts").then(
      ({ openChosen }) => openChosen(chooser, result),
      () => result.textContent = NOT_LOADED,
    );
  return chooser;
}

function makeNotice() {
  askBeforeLeaving(() => unsavedNames().some((name) => name !== READER && isOnlyInPage(name)));
  const name = make("input", { type: "text", maxLength: LONGEST_NAME, autocomplete: "off" });
  connectName(name);
  const result = make("div", { className: "unsaved-result", ariaLive: "polite" });
  const chooser = makeChooser(result);
  const form = make(
    "div",
    { className: "unsaved-form" },
    make("label", {}, "Your name ", name),
    button("Save my work", () => result.textContent = saveWork()),
    button("Open my work", () => chooser.click()),
    chooser,
  );
  return make("div", { className: "unsaved" }, make("div", { role: "alert" }, WARNING), form, result);
}

/** The page has one notice. It goes after the last thing that could not be saved. */
function showNotice(after: Element) {
  notice ??= makeNotice();
  notice.lastElementChild!.replaceChildren(); // a file that was saved before does not have this change
  if (after.nextElementSibling !== notice) after.after(notice);
}

export function warnIfUnsaved(name: string, after: Element) {
  if (!unsavedNames().length && !isBlocked()) notice?.remove();
  if (isUnsaved(name) && isOnlyInPage(name)) showNotice(after);
}

/** The notice comes before any work is done, so that the reader can begin by opening their file. */
export function warnIfBlocked() {
  const top = document.querySelector("article .length") ?? document.querySelector("article h1");
  if (top && isBlocked() && document.querySelector(".live, .question")) showNotice(top);
}
