/** What the page calls each of a widget's inputs. */
import { all, find } from "../../dom.ts";
import type { Labels } from "../../work/version-view.ts";

export function labelsOf(block: HTMLElement): Labels {
  const fields = all<HTMLInputElement>(".inputs [name]", block);
  return Object.fromEntries([
    ...fields.map((field) => [field.name, field.previousSibling!.textContent!.trim()]),
    ...all(".surface", block).map((surface) => [surface.dataset.name, find("b", surface).textContent]),
  ]);
}
