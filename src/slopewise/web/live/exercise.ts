/** An exercise: write an answer, press Check, and get a verdict. */
import { button, find, make } from "../dom.ts";
import { recordPass } from "../progress.ts";
import { writtenNow } from "../work/entry.ts";
import { Attachments } from "./attachments.ts";
import { type Diagnosis, laidOut } from "./diagnosis.ts";
import { mountEditable } from "./editable.ts";
import { type Ending, explained, type Message } from "./messages.ts";

type Verdict = Ending & Partial<Diagnosis> & { right?: boolean; needs_file?: string | null };

export function mount(block: HTMLElement) {
  const attachments = new Attachments();
  const details = make("div", { className: "diagnosis", tabIndex: -1 });
  find(".bar", block).after(details);
  const editable = mountEditable<{ task: { kind: string } }, Verdict>(block, {
    job: async ({ files, main, task }, code) => ({
      ...task,
      files,
      main,
      code,
      ...await attachments.packed(),
    }),
    forget: () => details.replaceChildren(),
    conclude(verdict, kit, code): Message {
      const { right, message, needs_file: wanted } = verdict;
      block.classList.toggle("right", right === true);
      if (right) recordPass(block, writtenNow("code", code));
      if (!message) return explained(verdict, kit);
      if (kit.task.kind !== "judge") return [make("p", { className: "verdict" }, message)];
      const { summary, links, rest } = laidOut({ ...verdict, message }, applyCure);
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
