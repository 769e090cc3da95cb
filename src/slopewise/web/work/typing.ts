/** Typing changes a block's text in place. This decides when the text before it is worth keeping too. */
import { update } from "../store.ts";
import { type Entry, type Version, withCurrentKept } from "./entry.ts";

/** Whether one change took away half of the text or more, as selecting it all and pasting does. */
export function removesMost(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let sameAtStart = 0;
  let sameAtEnd = 0;
  while (sameAtStart < shorter && before[sameAtStart] === after[sameAtStart]) sameAtStart++;
  while (sameAtStart + sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) {
    sameAtEnd++;
  }
  const removed = before.length - sameAtStart - sameAtEnd;
  return removed > 1 && removed >= before.length / 2;
}

export class Typing {
  private lastTyped?: string;

  constructor(private name: string) {}

  /** Keeps the text before it if much is removed, or if it is from an earlier visit or another tab. */
  record(typed: Version | undefined, original: string | undefined, removesMuch: boolean) {
    const lastTyped = this.lastTyped;
    this.lastTyped = typed?.text;
    update(this.name, (entry): Entry => {
      const keep = removesMuch || entry.current?.text !== lastTyped;
      return { ...keep ? withCurrentKept(entry) : entry, current: typed, original };
    });
  }
}
