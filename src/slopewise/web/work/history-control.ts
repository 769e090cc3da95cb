/** The line under a block that says what has become of its work, with the History button. */
import { button, make } from "../dom.ts";
import { load, watch } from "../store.ts";
import { type Entry, hasOtherVersions } from "./entry.ts";
import type { Restoring } from "./history-list.ts";
import { warnIfUnsaved } from "./unsaved.ts";

type Options = Restoring & {
  /** A sentence about what is in the block now, or "". */
  note(entry: Entry): string;
  /** Takes the keyboard back to the block. */
  focus(): void;
};

/** It takes no room until it has something to show. */
export function historyControl(name: string, options: Options): HTMLElement {
  const note = make("span", { className: "history-note", ariaLive: "polite" });
  const toggle = button("History", () => setOpen(panel.hidden === true));
  const panel = make("div", { className: "history-panel", role: "group", ariaLabel: "History" });
  const line = make("div", { className: "history-line" }, note, toggle);
  const control = make("div", { className: "history" }, line, panel);

  function setOpen(open: boolean) {
    panel.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
    if (open) showList();
    else panel.replaceChildren();
  }

  async function showList() {
    const loaded = await import("./history-list.ts").catch(() => undefined);
    if (panel.hidden) return;
    if (!loaded) return panel.replaceChildren("The history did not load. Check your connection.");
    loaded.showHistory(panel, name, {
      ...options,
      restore(version) {
        setOpen(false);
        options.restore(version);
        options.focus();
      },
    });
  }

  function refresh() {
    const entry = load(name);
    const sentence = options.note(entry);
    if (note.textContent !== sentence) note.textContent = sentence; // or a screen reader would repeat it
    const isEmpty = !hasOtherVersions(entry);
    if (isEmpty && panel.contains(document.activeElement)) options.focus();
    toggle.hidden = isEmpty;
    line.hidden = isEmpty && !sentence;
    setOpen(!isEmpty && !panel.hidden);
    warnIfUnsaved(name, panel);
  }

  panel.hidden = true;
  watch(name, refresh);
  refresh();
  return control;
}
