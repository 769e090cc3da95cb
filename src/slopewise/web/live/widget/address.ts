/** A widget's inputs in the page's address, where a lesson's link or the widget itself has put them. */
import { isUnsaved, lastClearing } from "../../store.ts";
import type { Values } from "../../work/input-values.ts";
import type { Inputs } from "./inputs.ts";

const WRITING_MS = 400; // browsers limit how often a page may change its address

/** What the widget notes in the browser's history, beside an address that it wrote itself. */
type Note = { clearing: string | null; inputsAreStored: boolean };
const note = (): Note | undefined => history.state?.widget;

export class Address {
  private writing = 0;

  constructor(private inputs: Inputs, private examples: Record<string, Values>, private entryName: string) {}

  get isOwn() {
    return note() !== undefined;
  }

  /** A lesson's link names an example. Any other address was written from some reader's inputs. */
  get isExample() {
    return new URLSearchParams(location.hash.slice(1)).has("example");
  }

  /** Whether the address only repeats inputs that the store has, and may have a moment newer. */
  get repeatsStore() {
    return Boolean(note()?.inputsAreStored);
  }

  /** Back can lead to the inputs of a reader who has since cleared their work. Those are dropped. */
  hasInputs() {
    if (this.isOwn && note()!.clearing !== lastClearing()) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    return location.hash.includes("=");
  }

  /** The first example, or the one that is named, with the address's changes. Undefined if it is damaged. */
  read(): Values | undefined {
    const address = new URLSearchParams(location.hash.slice(1));
    const [usual] = Object.keys(this.examples);
    const example = address.get("example") ?? usual;
    if (usual && !Object.hasOwn(this.examples, example)) return;
    address.delete("example");
    const values = this.inputs.inAddress(address);
    return values && { ...this.examples[example], ...values };
  }

  writeSoon() {
    const hash = location.hash;
    clearTimeout(this.writing);
    this.writing = setTimeout(() => {
      if (location.hash !== hash) return; // the reader has followed a link meanwhile
      const widget: Note = { clearing: lastClearing(), inputsAreStored: !isUnsaved(this.entryName) };
      history.replaceState({ widget }, "", `#${this.inputs.asAddress()}`);
    }, WRITING_MS);
  }
}
