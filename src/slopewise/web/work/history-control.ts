/** The line under a block that says what has become of its work, with the History button. */
import { make } from "../dom.ts";
import { load, watch } from "../store.ts";
import { type Entry, hasOtherVersions, passedVersions } from "./entry.ts";
import type { Restoring } from "./history-list.ts";
import { warnIfUnsaved } from "./unsaved.ts";

type Options = Restoring & {
  /** For a screen reader, where a block has a second history. */
  title?: string;
  /** A sentence about what is in the block now, or "". */
  note(entry: Entry): string;
  /** Takes the keyboard back to the block. */
  focus(): void;
};

let loaded: typeof import("./history-list.ts") | undefined;

/** It takes no room until it has something to show. */
export function historyControl(name: string, options: Options): HTMLElement {
  const note = make("span", { className: "history-note", ariaLive: "polite" });
  const { title = "History" } = options;
  const toggle = make("button", { type: "button", ariaLabel: title }, "History");
  const panel = make("div", { className: "history-panel", role: "group", ariaLabel: title });
  const line = make("div", { className: "history-line" }, note, toggle);
  const control = make("div", { className: "history" }, line, panel);

  function setOpen(open: boolean) {
    panel.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
    if (open) showList();
    else panel.replaceChildren();
  }

  async function showList() {
    if (!panel.hasChildNodes()) panel.append("Loading…");
    // Once loaded, the list is drawn at once. A later redraw would take the focus from the reader's next key.
    loaded ??= await import("./history-list.ts").catch(() => undefined);
    if (panel.hidden) return;
    if (!loaded) {
      return panel.replaceChildren("The history did not load. Reload the page to try again.");
    }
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
    const isEmpty = !hasOtherVersions(entry) &&
      !(entry.current?.kind === "code" && passedVersions(entry).length);
    if (isEmpty && panel.contains(document.activeElement)) options.focus();
    toggle.hidden = isEmpty;
    line.hidden = isEmpty && !sentence;
    setOpen(!isEmpty && !panel.hidden);
    warnIfUnsaved(name, panel);
  }

  panel.hidden = true;
  toggle.onclick = () => setOpen(Boolean(panel.hidden));
  watch(name, refresh);
  refresh();
  return control;
}
