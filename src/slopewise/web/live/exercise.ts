/** An exercise: write an answer, press Check, and get a verdict. */
import type { Chart } from "../chart.ts";
import { button, find, make } from "../dom.ts";
import { recordAttempt, recordPass } from "../progress.ts";
import { writtenNow } from "../work/entry.ts";
import { Attachments } from "./attachments.ts";
import { mountEditable } from "./running/editable.ts";
import { partOf } from "./running/kits.ts";
import { explained, link, type Message, usedChanges } from "./running/messages.ts";
import { type Part, rendered } from "./results/parts.ts";

type Verdict = {
  right: boolean;
  parts: Part[];
  charts?: Chart[];
  link?: string;
  /** The whole program, with a change that mends it. */
  cure?: string | null;
  needs_file?: string | null;
};

const ONLY_THE_OUTPUT = "The output used your changes above. The question is about the lesson's own code.";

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
      return verdict
        ? [...show(verdict), ...usedChanges(ending, ONLY_THE_OUTPUT)]
        : [...explained(ending, kit), ...usedChanges(ending)];
    },
  });

  /** Returns the summary, and puts the rest below it. */
  function show({ parts, charts = [], link: path, cure, needs_file: wanted }: Verdict): Message {
    const rest = rendered(parts.filter((part) => !part.in_summary));
    if (cure) rest.push(make("p", {}, button("Put this change in the editor", () => applyCure(cure))));
    if (charts.length) {
      rest.push(make("div", { className: "charts" }, ...rendered(charts.map((chart) => ({ chart })))));
    }
    details.replaceChildren(...rest);
    const more = [
      ...path ? [link("Read about this", path)] : [],
      ...rest.length ? [button("Show the details", showDetails)] : [],
    ];
    return [
      ...rendered(parts.filter((part) => part.in_summary)),
      ...wanted ? [attachments.request(wanted, editable.run)] : [],
      ...more.length ? [make("p", { className: "more" }, ...more)] : [],
    ];
  }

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
