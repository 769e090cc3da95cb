/** A page is one program. This finds the reader's edits above a block, and says whose its output is. */
import { all, find } from "../../dom.ts";
import { load, watch } from "../../store.ts";

/** The reader's code for a block, or undefined if it is the lesson's own. */
type Edits = { own?: string; above: Record<string, string> };
type Origin = Edits & { isYours: boolean };

/** What each block's output was made with. One that is not here shows the build's. */
const outputs = new WeakMap<HTMLElement, Origin>();
const FROM_THE_BUILD: Origin = { above: {}, isYours: false };

function blocksAbove(block: HTMLElement): HTMLElement[] {
  const previous = block.dataset.after && find(`.live[data-block="${block.dataset.after}"]`);
  return previous ? [...blocksAbove(previous), previous] : [];
}

function editOf(block: HTMLElement) {
  const { current } = load(block.dataset.live!);
  return current?.kind === "code" ? current.text : undefined;
}

export function editsOf(block: HTMLElement): Edits {
  const above = blocksAbove(block).map((other) => [other.dataset.live!, editOf(other)]);
  return { own: editOf(block), above: Object.fromEntries(above.filter(([, code]) => code !== undefined)) };
}

export function watchAbove(block: HTMLElement, changed: () => void) {
  for (const other of blocksAbove(block)) watch(other.dataset.live!, changed);
}

export const isSameAbove = (one: Edits, other: Edits) =>
  JSON.stringify(one.above) === JSON.stringify(other.above);

function labelOutput(block: HTMLElement) {
  const [made, now] = [outputs.get(block) ?? FROM_THE_BUILD, editsOf(block)];
  let text = made.isYours ? "Your output" : "Output";
  if (made.own !== now.own) text += ", before your changes";
  else if (!isSameAbove(made, now)) text += ", before your changes above";
  const output = find("[role=log]", block).parentElement!;
  output.classList.toggle("yours", made.isYours);
  find(".label", output).textContent = text;
}

/** With no edits given, the block shows the build's output again. */
export function noteOutput(block: HTMLElement, edits?: Edits, usesEditsAbove = false) {
  if (edits) outputs.set(block, { ...edits, isYours: edits.own !== undefined || usesEditsAbove });
  else outputs.delete(block);
  labelOutput(block);
}

export function labelOutputs() {
  const blocks = all(".live:not([data-component=widget])");
  let isDue = false;
  // A keystroke concerns every block below, and one pass for them all is enough.
  function labelSoon() {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      blocks.forEach(labelOutput);
    });
  }
  for (const block of blocks) watch(block.dataset.live!, labelSoon);
  if (blocks.some(editOf)) labelSoon();
}
