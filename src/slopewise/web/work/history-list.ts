/** A block's versions, each with what the reader can do with it. */
import { button, make } from "../dom.ts";
import { load, update } from "../store.ts";
import { type Entry, isSame, type Kind, type Version, versionsOf, without } from "./entry.ts";
import { type Labels, versionView } from "./version-view.ts";

/** What a block can take back. A list that is not beside its block has only the labels. */
export type Restoring = { kind: Kind; restore(version: Version): void; labels?: Labels };

/** The one in use, then those that passed, and then the rest, newest first. */
function inListOrder(entry: Entry): Version[] {
  const versions = versionsOf(entry);
  const inUse = versions.filter((version) => isSame(version, entry.current));
  const passed = versions.filter((version) => version.passed);
  return [...new Set([...inUse, ...passed, ...versions])];
}

export function showHistory(panel: HTMLElement, name: string, block: Partial<Restoring>) {
  const entry = load(name);

  function remove(version: Version) {
    panel.focus({ preventScroll: true });
    update(name, (entry) => without(entry, version));
    showHistory(panel, name, block);
  }

  function actionsFor(version: Version) {
    const actions = make("div", { className: "version-actions" });
    const restore = button("Restore", () => block.restore?.(version));
    const askFirst = button("Delete", () => {
      actions.replaceChildren(
        "Delete this version for good?",
        button("Yes, delete", () => remove(version)),
        keep,
      );
      keep.focus();
    });
    const keep = button("No, keep it", () => {
      offer();
      askFirst.focus();
    });
    function offer() {
      actions.replaceChildren();
      if (block.kind === version.kind) actions.append(restore);
      if (!version.passed) actions.append(askFirst);
    }
    offer();
    return actions;
  }

  const items = inListOrder(entry).map((version) => {
    const isCurrent = isSame(version, entry.current);
    const view = versionView(version, isCurrent ? "In use now" : "", block.labels);
    if (!isCurrent) view.append(actionsFor(version));
    return make("li", {}, view);
  });
  panel.tabIndex = -1;
  panel.replaceChildren(make("ul", { className: "versions" }, ...items));
}
