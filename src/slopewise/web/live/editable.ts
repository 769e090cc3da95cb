/** An editor joined to its console. What is said of a run stands only while the code is that run's. */
import { find } from "../dom.ts";
import { Console, type Kit } from "./console.ts";
import { Draft } from "./draft.ts";
import { HEADER_PX } from "./editor.ts";
import type { Ending, Message } from "./messages.ts";
import { offerLink } from "./share.ts";

/** What makes one kind of block differ from another. */
export type Behaviour<Extra, Result> = {
  job(kit: Kit & Extra, code: string): object;
  /** Shows whatever else the result holds, and returns what to say of it. `code` is what was run. */
  conclude(result: Result, kit: Kit & Extra, code: string): Message;
  /** Takes away what `conclude` showed. */
  forget?(): void;
};

export function mountEditable<Extra, Result extends Ending>(
  block: HTMLElement,
  behaviour: Behaviour<Extra, Result>,
) {
  const console = new Console<Extra>(block);
  const draft = new Draft(block, { run, change, reset });
  const [output, curve] = [find(".printed", block), find(".curve", block)];
  const builtOutput = find("samp", output).cloneNode(true);
  let ran = draft.original;

  function label() {
    const whose = ran === draft.original ? "Output" : "Your output";
    output.classList.toggle("yours", ran !== draft.original);
    find(".label", output).textContent = whose + (ran === draft.editor.code ? "" : ", before your changes");
  }

  function forget() {
    block.classList.remove("right");
    behaviour.forget?.();
  }

  function change() {
    forget();
    if (!console.running) console.say();
    label();
  }

  function reset() {
    if (console.running) return console.stop();
    ran = draft.original;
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
    const done = await console.perform<Result>((kit) => behaviour.job(kit, code), () => {
      ran = code;
      label();
    });
    if (!done) return curve.replaceChildren();
    const [result, kit] = done;
    console.showError(result);
    console.say(...behaviour.conclude(result, kit, code));
    if (code !== draft.editor.code) {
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

  label();
  find(".run", block).onclick = run;
  find(".share", block).onclick = () => offerLink(block, { code: draft.editor.code });
  return { run, write, say: (...message: Message) => console.say(...message) };
}
