/** An exercise: write an answer, press Check, and get a verdict. */
import { find, make } from "../dom.ts";
import { finishExercise } from "../progress.ts";
import { Console, type Kit } from "./console.ts";
import { Draft } from "./draft.ts";
import { type Ending, explained, link, type Message } from "./messages.ts";

type Verdict = Ending & { right?: boolean; message?: string; link?: string };

function withLink(text: string, path?: string): Message {
  const at = path ? text.lastIndexOf(path) : -1;
  return at < 0 ? [text] : [text.slice(0, at), link("read about this", path!), text.slice(at + path!.length)];
}

/** A paragraph with a run of spaces in it is a table, whose columns must line up. */
function laidOut({ message, link }: Verdict): Message {
  return message!.split("\n\n").map((text) =>
    make(text.includes("   ") ? "pre" : "p", {}, ...withLink(text, link))
  );
}

export function mount(block: HTMLElement) {
  const console = new Console<{ task: object }>(block);
  const draft = new Draft(block, { run: check, change: () => block.classList.remove("right") });

  async function check() {
    const code = draft.editor.code;
    block.classList.remove("right");
    const job = ({ files, main, task }: Kit & { task: object }) => ({ ...task, files, main, code });
    const done = await console.perform<Verdict>(job);
    if (!done) return;
    const [verdict, kit] = done;
    console.showError(verdict);
    if (code === draft.editor.code) draft.editor.mark(verdict.line);
    console.say(...(verdict.message ? laidOut(verdict) : explained(verdict, kit)));
    block.classList.toggle("right", verdict.right === true);
    if (verdict.right) finishExercise(block);
  }

  find(".run", block).onclick = check;
}
