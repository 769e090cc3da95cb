/** A live block: edit the snippet, run it, and see its output and its losses. */
import { find } from "../dom.ts";
import { Console, type Kit } from "./console.ts";
import { type Curve, showCurve } from "./curve.ts";
import { Draft } from "./draft.ts";
import { type Ending, explained, overflowed } from "./messages.ts";

type Result = Ending & { found: (Curve & { overflowed: boolean; grew: boolean }) | null };

export function mount(block: HTMLElement) {
  const console = new Console<{ losses: string }>(block);
  const draft = new Draft(block, { run, change: label });
  const output = find(".printed", block);
  let ran = draft.original;

  function label() {
    const whose = ran === draft.original ? "Output" : "Your output";
    output.classList.toggle("yours", ran !== draft.original);
    find(".label", output).textContent = whose + (ran === draft.editor.code ? "" : ", before your changes");
  }

  async function run() {
    const code = draft.editor.code;
    const job = ({ files, main }: Kit) => ({ kind: "run", main, files: { ...files, [main]: code } });
    const done = await console.perform<Result>(job, () => {
      ran = code;
      label();
    });
    if (!done) return find(".curve", block).replaceChildren();
    const [result, kit] = done;
    console.showError(result);
    if (code === draft.editor.code) draft.editor.mark(result.line);
    if (result.found?.overflowed && !result.traceback) console.say(...overflowed(kit));
    else if (result.found?.grew && !result.cause) console.say(...overflowed(kit, "The loss grew."));
    else console.say(...(result.cause ? explained(result, kit) : ["Finished."]));
    showCurve(find(".curve", block), result.found, kit.losses, Boolean(result.cause));
  }

  label();
  find(".run", block).onclick = run;
}
