/** An editor joined to its console. What is said of a run stands only while the code is that run's. */
import { find } from "../../dom.ts";
import type { Ending, Job } from "../../python/messages.ts";
import { editsOf, isSameAbove, noteOutput, watchAbove } from "./above.ts";
import { Console } from "./console.ts";
import { Draft } from "../editing/draft.ts";
import { HEADER_PX } from "../editing/editor.ts";
import { numberOf, type PageKit } from "./kits.ts";
import type { Message } from "./messages.ts";
import { offerLink } from "../editing/share.ts";

/** What makes one kind of block differ from another. */
export type Behaviour<Found> = {
  kind: "run" | "check";
  /** Files that go with the job. */
  attachments?(): Promise<{ attached?: [string, number][]; upload?: ArrayBuffer }>;
  /** Shows whatever else the result holds, and returns what to say of it. `code` is what was run. */
  conclude(result: Ending<Found>, kit: PageKit, code: string): Message;
  /** Takes away what `conclude` showed. */
  forget?(): void;
};

export function mountEditable<Found>(block: HTMLElement, behaviour: Behaviour<Found>) {
  const console = new Console(block);
  const draft = new Draft(block, { run, change, reset });
  const curve = find(".curve", block);
  const builtOutput = find(".printed samp", block).cloneNode(true);
  let ranWith = editsOf(block);

  function forget() {
    block.classList.remove("right");
    behaviour.forget?.();
  }

  function change() {
    forget();
    if (!console.running) console.say();
  }

  function reset() {
    if (console.running) return console.stop();
    noteOutput(block);
    console.show(builtOutput);
    curve.replaceChildren();
    draft.editor.mark(null);
    change();
  }

  /** A long message would cover the code, so the page scrolls as far as keeps the first line in view. */
  function makeRoom() {
    const [code, bar] = [".cm-editor", ".bar"].map((part) => find(part, block).getBoundingClientRect());
    const lacking = Math.min(code.bottom + bar.height - innerHeight, code.top - HEADER_PX);
    if (lacking > 0 && (bar.height > innerHeight / 4 || bar.bottom > innerHeight)) scrollBy(0, lacking);
  }

  async function run() {
    const code = draft.editor.code;
    forget();
    draft.editor.mark(null);
    block.classList.remove("held"); // A reader who runs the code has chosen to see what it prints.
    const edits = ranWith = editsOf(block);
    const job = async ({ page }: PageKit): Promise<Job> => (
      {
        kind: behaviour.kind,
        page,
        block: numberOf(block),
        code,
        edits: edits.above,
        ...await behaviour.attachments?.(),
      }
    );
    const done = await console.perform<Found>(job, () => noteOutput(block, edits));
    if (!done) return curve.replaceChildren();
    const [result, kit] = done;
    noteOutput(block, edits, result.changed_above.length > 0);
    console.showError(result);
    console.say(...behaviour.conclude(result, kit, code));
    if (code !== draft.editor.code || !isSameAbove(edits, editsOf(block))) {
      change();
      return console.say("You changed the code while it ran. Try the new code.");
    }
    makeRoom();
    if (!result.traceback) console.pointToOutput();
    draft.editor.mark(result.line);
  }

  /** Replaces the code, and returns what was there. */
  function write(code: string) {
    const before = draft.editor.code;
    draft.replace(code);
    find(".run", block).focus();
    return before;
  }

  watchAbove(block, () => isSameAbove(ranWith, editsOf(block)) || change());
  find(".run", block).onclick = run;
  find(".share", block).onclick = () => offerLink(block, { code: draft.editor.code });
  return { run, write, say: (...message: Message) => console.say(...message) };
}
