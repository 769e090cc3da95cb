/** A widget's boxes take words before its script arrives, and on a poor link it may never arrive. */
import { all } from "../dom.ts";
import { load } from "../store.ts";
import { writtenNow } from "./entry.ts";
import { inputsEntryOf, inputsIn } from "./input-values.ts";
import { Typing } from "./typing.ts";

/** The widget's boxes whose words the reader has changed. */
export function changedBoxes(widget: HTMLElement) {
  const boxes = all<HTMLInputElement>(".inputs :is(textarea, [type=text])", widget);
  return boxes.filter((box) => box.value !== box.defaultValue);
}

export const wordsIn = (boxes: HTMLInputElement[]) =>
  Object.fromEntries(boxes.map(({ name, value }) => [name, value]));

export function keepEarlyWords(widget: HTMLElement) {
  const name = inputsEntryOf(widget.dataset.live!);
  const typing = new Typing(name);
  const stored = inputsIn(load(name).current?.text ?? "{}");
  function keep() {
    const boxes = widget.classList.contains("ready") ? [] : changedBoxes(widget);
    if (!boxes.length) return;
    typing.record(writtenNow("inputs", JSON.stringify({ ...stored, ...wordsIn(boxes) })), undefined, false);
  }
  widget.addEventListener("input", keep);
  keep();
}
