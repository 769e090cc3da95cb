/** Keeps a widget's inputs in the store, with a history, as a Draft keeps an editor's code. */
import { find } from "../../dom.ts";
import { load, update, watch } from "../../store.ts";
import {
  type Entry,
  hasOtherVersions,
  ownWork,
  replaced,
  type Version,
  writtenNow,
} from "../../work/entry.ts";
import { historyControl } from "../../work/history-control.ts";
import { inputsIn, type Values } from "../../work/input-values.ts";
import { Typing } from "../../work/typing.ts";
import { labelsOf } from "./input-labels.ts";
import type { Inputs } from "./inputs.ts";
import type { Shared } from "../editing/link.ts";

export class KeptInputs {
  private typing: Typing;
  private usual: Values;
  /** The stored text that the inputs show, and the inputs as they stood after their last change. */
  private shown?: string;
  private previous: Values;

  /** The inputs must be at their usual start. `onReplaced` is called when the store changes them. */
  constructor(
    block: HTMLElement,
    private name: string,
    private inputs: Inputs,
    private onReplaced: () => void,
  ) {
    this.typing = new Typing(this.name);
    this.usual = this.previous = structuredClone(inputs.read());
    block.addEventListener("take", (event) => {
      const { inputs: text } = (event as CustomEvent<Shared>).detail;
      if (text !== undefined) this.put(writtenNow("inputs", text));
    });
    watch(this.name, () => this.follow());
    this.follow();
    find(".panels", block).after(historyControl(this.name, {
      kind: "inputs",
      labels: labelsOf(block),
      title: "History of your inputs",
      note: (entry) => this.note(entry),
      restore: (version) => this.put(version),
      focus: () => find("canvas, .inputs [name]", block).focus(),
    }));
  }

  get text() {
    return JSON.stringify(this.inputs.read());
  }

  get isStored() {
    return this.shown !== undefined;
  }

  recordEdit() {
    const text = this.text;
    if (text === JSON.stringify(this.previous)) return;
    const removesMuch = this.inputs.lostMuchSince(this.previous);
    this.noteShown(text);
    this.typing.record(writtenNow("inputs", text), JSON.stringify(this.usual), removesMuch);
  }

  /** An example is a start, like the lesson's code, so only the reader's changes to it are kept. */
  startFrom(values: Values, { isExample }: { isExample: boolean }) {
    this.inputs.write(values);
    const text = this.text;
    if (text === this.shown) return;
    this.noteShown(text);
    update(this.name, (entry) => replaced(entry, writtenNow("inputs", text), isExample ? text : undefined));
  }

  private put(version: Version) {
    update(this.name, (entry) => replaced(entry, version));
  }

  private noteShown(text?: string) {
    this.shown = text;
    this.previous = structuredClone(this.inputs.read());
  }

  /** The lesson may have changed since, so an input that no longer fits takes its usual value. */
  private follow() {
    const text = load(this.name).current?.text;
    if (text === this.shown) return;
    const stored = Object.entries(inputsIn(text ?? "{}") ?? {});
    const fitting = stored.filter(([name, value]) => this.inputs.accepts(name, value));
    this.inputs.write({ ...this.usual, ...Object.fromEntries(fitting) });
    this.noteShown(text);
    this.onReplaced();
  }

  private note(entry: Entry) {
    return !ownWork(entry) && hasOtherVersions(entry) ? "Your own inputs are kept in History." : "";
  }
}
