/** Warns that work is only in this page's memory, and saves it from here, since leaving would lose it. */
import { button, make } from "../dom.ts";
import { anyUnsaved, isUnsaved, load } from "../store.ts";
import { hasWork } from "./entry.ts";
import { connectName, LONGEST_NAME } from "./reader.ts";
import { saveWork } from "./save.ts";

const WARNING = "This browser will not save your changes. They are lost when you leave this page, " +
  "so save them as a file first.";

let notice: HTMLElement | undefined;

function makeNotice() {
  const name = make("input", { type: "text", maxLength: LONGEST_NAME, autocomplete: "off" });
  connectName(name);
  const result = make("div", { className: "unsaved-result", ariaLive: "polite" });
  const save = button("Save my work", () => result.textContent = saveWork());
  const form = make("div", { className: "unsaved-form" }, make("label", {}, "Your name ", name), save);
  return make("div", { className: "unsaved" }, make("div", { role: "alert" }, WARNING), form, result);
}

/** The page has one notice. It goes after the last thing that could not be saved. */
export function warnIfUnsaved(name: string, after: Element) {
  if (!anyUnsaved()) notice?.remove();
  if (!isUnsaved(name) || !hasWork(load(name))) return;
  notice ??= makeNotice();
  notice.lastElementChild!.replaceChildren(); // a file that was saved before does not have this change
  if (after.nextElementSibling !== notice) after.after(notice);
}
