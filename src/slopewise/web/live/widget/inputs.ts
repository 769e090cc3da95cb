/** A widget's inputs: read for its function, and written from an example, the address or the store. */
import { all } from "../../dom.ts";
import { changedBoxes, wordsIn } from "../../work/early-words.ts";
import { isPoints, isStrokes, type Values } from "../../work/input-values.ts";
import { removesMost } from "../../work/typing.ts";
import { MOST_POINTS, Pad, Points } from "./surface.ts";

const isNumeric = (field: HTMLInputElement) => ["range", "number"].includes(field.type);
const isWords = (field: HTMLInputElement) => ["text", "textarea"].includes(field.type);

export class Inputs {
  readonly surfaces = new Map<string, Pad | Points>();
  private fields: HTMLInputElement[];

  /** `edited` is called at every change by the reader, and then `settled` if it is worth a run, or else `unfinished`. */
  constructor(private block: HTMLElement, on: { edited(): void; settled(): void; unfinished(): void }) {
    for (const element of all(".surface", block)) {
      const Kind = element.dataset.type === "pad" ? Pad : Points;
      const changed = () => {
        on.edited();
        on.settled();
      };
      this.surfaces.set(element.dataset.name!, new Kind(element, changed));
    }
    this.fields = all(".inputs [name]", block);
    for (const field of this.fields) {
      field.addEventListener("input", () => {
        this.showNumbers();
        on.edited();
      });
      if (field.type === "range") field.addEventListener("input", on.settled);
      else {
        // Half-typed text is not worth a run.
        field.addEventListener("input", on.unfinished);
        field.addEventListener("change", on.settled);
      }
    }
    this.showNumbers();
  }

  private showNumbers() {
    for (const field of this.fields) field.nextElementSibling?.replaceChildren(field.value);
  }

  read(): Values {
    return Object.fromEntries([
      ...this.fields.map((field) => [field.name, isNumeric(field) ? field.valueAsNumber : field.value]),
      ...[...this.surfaces].map(([name, { value }]) => [name, value]),
    ]);
  }

  write(values: Values) {
    for (const field of this.fields) {
      if (values[field.name] !== undefined) field.value = String(values[field.name] ?? "");
    }
    for (const [name, surface] of this.surfaces) {
      surface.value = structuredClone(values[name] ?? surface.value) as never;
      surface.draw({});
    }
    this.showNumbers();
  }

  /** Takes back any words that were typed before this script arrived, and returns them. */
  takeEarlyWords(): Values {
    const typed = changedBoxes(this.block);
    const words = wordsIn(typed);
    for (const field of typed) field.value = field.defaultValue;
    return words;
  }

  /** Whether this widget has such an input, and the input can hold the value. */
  accepts(name: string, value: unknown) {
    const surface = this.surfaces.get(name);
    if (surface instanceof Pad) return isStrokes(value);
    if (surface) return isPoints(value) && value.length <= MOST_POINTS;
    const field = this.fields.find((field) => field.name === name);
    if (field instanceof HTMLSelectElement) {
      return [...field.options].some((option) => option.value === value);
    }
    if (!field) return false;
    return isNumeric(field) ? Number.isFinite(Number(value)) : typeof value === "string";
  }

  /** Whether a surface has been cleared since, or most of a text removed. */
  lostMuchSince(before: Values) {
    const cleared = [...this.surfaces].some(([name, { value }]) =>
      !value.length && (before[name] as unknown[]).length
    );
    const words = this.fields.filter(isWords);
    return cleared || words.some(({ name, value }) => removesMost(String(before[name]), value));
  }

  asAddress() {
    const spelled = (value: unknown) =>
      Array.isArray(value)
        ? value.map((point) => point.join("_")).join("*")
        : Number.isNaN(value)
        ? ""
        : String(value);
    const kept = Object.entries(this.read()).filter(([name]) => !(this.surfaces.get(name) instanceof Pad));
    return new URLSearchParams(kept.map(([name, value]) => [name, spelled(value)]));
  }

  /** Undefined if any part of the address is damaged. */
  inAddress(address: URLSearchParams): Values | undefined {
    const values: Values = {};
    for (const [name, text] of address) {
      const points = text.split("*").filter(Boolean).map((point) => point.split("_").map(parseFloat));
      const value = this.surfaces.has(name) ? points : text;
      if (!this.accepts(name, value)) return;
      values[name] = value;
    }
    return values;
  }
}
