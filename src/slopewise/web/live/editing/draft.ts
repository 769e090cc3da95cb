/** An editor whose text outlives the page, a Reset, and a new release of the lesson. */
import { button, find } from "../../dom.ts";
import { load, update, watch } from "../../store.ts";
import { type Entry, passedVersions, replaced, type Version, writtenNow } from "../../work/entry.ts";
import { historyControl } from "../../work/history-control.ts";
import { removesMost, Typing } from "../../work/typing.ts";
import { Editor } from "./editor.ts";
import type { Shared } from "./link.ts";

/** Every change but typing is made in the store, and the editor follows. */
export class Draft {
  readonly editor: Editor;
  readonly original: string;
  private name: string;
  private typing: Typing;
  /** The stored code that the editor shows. The editor's own copy may have other line endings. */
  private shown: string;
  private following = false;

  constructor(private block: HTMLElement, private on: { change(): void; reset(): void; run(): void }) {
    const listing = find(".highlight pre", block);
    this.name = block.dataset.live!;
    this.typing = new Typing(this.name);
    this.original = find("code", listing).textContent.trimEnd();
    this.shown = this.codeIn(load(this.name));
    const change = () => {
      if (!this.following) this.recordTyping();
      on.change();
    };
    this.editor = new Editor(listing, this.shown, block.getAttribute("aria-label")!, { change, run: on.run });
    find(".reset", block).onclick = () => this.reset();
    find(".undo", block).onclick = () => this.undo();
    block.addEventListener("take", (event) => {
      const { code } = (event as CustomEvent<Shared>).detail;
      if (code !== undefined) this.replace(code);
    });
    watch(this.name, () => this.follow());
    this.follow();
    find(".notice", block).after(historyControl(this.name, {
      kind: "code",
      note: (entry) => this.noteOnTick(entry),
      restore: (version) => this.put(version),
      focus: () => find(".cm-content", block).focus(),
    }));
  }

  replace(code: string) {
    this.put(writtenNow("code", code));
  }

  private codeIn({ current }: Entry) {
    return current?.kind === "code" ? current.text : this.original;
  }

  private recordTyping() {
    const [before, code] = [this.shown, this.editor.code];
    this.shown = code;
    const startedFrom = load(this.name).original ?? this.original;
    const removesMuch = removesMost(before, code);
    if (code === this.original) this.typing.record(undefined, undefined, removesMuch);
    else this.typing.record(writtenNow("code", code), startedFrom, removesMuch);
  }

  /** Undo then brings back what was there. */
  private put(version: Version) {
    if (version.text === this.shown) return;
    update(this.name, (entry) => {
      const next = version.text === this.original ? replaced(entry) : replaced(entry, version, this.original);
      return { ...next, undo: this.codeIn(entry) };
    });
  }

  private reset() {
    this.replace(this.original);
    this.on.reset();
  }

  /** A swap, so that Undo can be undone. The lesson's own code needs no Undo, since Reset brings it back. */
  private undo() {
    const { history, undo: text = this.original } = load(this.name);
    this.put(
      history.find((version) => version.kind === "code" && version.text === text) ?? { kind: "code", text },
    );
    update(this.name, (entry) => entry.undo === this.original ? { ...entry, undo: undefined } : entry);
    find(".reset", this.block).focus();
  }

  private follow() {
    const entry = load(this.name);
    const code = this.codeIn(entry);
    if (code !== this.shown) {
      this.shown = code;
      this.following = true;
      this.editor.code = code;
      this.following = false;
    }
    find(".undo", this.block).hidden = entry.undo === undefined || entry.undo === code;
    // A worksheet prints this in place of the reader's solution.
    const { dataset } = find(".highlight", this.block);
    if (code === this.original) delete dataset.original;
    else dataset.original = this.original;
    const isOutdated = code !== this.original && (entry.original ?? this.original) !== this.original;
    find(".notice", this.block).replaceChildren(...isOutdated ? this.offerOfNewCode() : []);
  }

  private offerOfNewCode() {
    return [
      "The lesson's code has changed since you edited it. This is still your version. ",
      button("Use the new version", () => this.reset()),
      button("Keep mine", () => update(this.name, (entry) => ({ ...entry, original: this.original }))),
    ];
  }

  private noteOnTick(entry: Entry) {
    const passed = passedVersions(entry);
    if (!entry.done || passed.some(({ text }) => text === this.codeIn(entry))) return "";
    if (passed.length) return "The tick is for an earlier version, which is in History.";
    return "The tick is from an earlier visit, and may be for other code.";
  }
}
