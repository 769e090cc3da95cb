/** An exercise: write an answer, press Check, and get a verdict. */
import { button, find, make } from "../dom.ts";
import { recordAttempt, recordPass } from "../progress.ts";
import { writtenNow } from "../work/entry.ts";
import { Attachments } from "./attachments.ts";
import { type Diagnosis, laidOut } from "./diagnosis.ts";
import { mountEditable } from "./editable.ts";
import { partOf } from "./kits.ts";
import { explained, type Message } from "./messages.ts";

type Verdict = Diagnosis & { right: boolean; needs_file?: string | null };

export function mount(block: HTMLElement) {
  const attachments = new Attachments();
  const details = make("div", { className: "diagnosis", tabIndex: -1 });
  find(".bar", block).after(details);
  const editable = mountEditable<Verdict>(block, {
    kind: "check",
    attachments: () => attachments.packed(),
    forget: () => details.replaceChildren(),
    conclude(ending, kit, code): Message {
      const verdict = ending.found;
      block.classList.toggle("right", verdict?.right === true);
      if (verdict?.right) recordPass(block, writtenNow("code", code));
      else if (code !== partOf(kit, block).code.trimEnd()) recordAttempt(block, writtenNow("code", code));
      if (!verdict) return explained(ending, kit);
      if (!partOf(kit, block).task!.judge) return [make("p", { className: "verdict" }, verdict.message)];
      const { summary, links, rest } = laidOut(verdict, applyCure);
      const wanted = verdict.needs_file;
      details.replaceChildren(...rest);
      if (rest.length) links.append(button("Show the details", showDetails));
      return [...summary, ...(wanted ? [attachments.request(wanted, editable.run)] : []), links];
    },
  });

  function showDetails() {
    details.focus({ preventScroll: true });
    details.scrollIntoView();
  }

  function applyCure(code: string) {
    const before = editable.write(code);
    const undo = button("Undo the change", () => editable.write(before));
    editable.say(make("p", {}, "The change is in the editor. Press Check to try it."), make("p", {}, undo));
  }
}
