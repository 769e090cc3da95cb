/** What a beginner is told when a program does not end normally. */
import { all, button, make } from "../../dom.ts";
import type { Halted } from "../../python/halted.ts";
import { SECONDS } from "../../python/interpreter.ts";
import type { Ending } from "../../python/messages.ts";
import { siteAddress } from "../../store.ts";

export type Help = { notebook?: string; overflow: { advice?: string; link?: string; page?: string } };
export type Message = (string | Node)[];

export const HALTED: Record<Halted["reason"], string> = {
  stopped: "Stopped.",
  timeout: `Stopped after ${SECONDS} seconds. Look for a loop that never ends.`,
  download: "Python could not be downloaded. Check your connection and try again, or reload the page.",
  unstarted: "Python could not start. Try again, or use an up-to-date Chrome, Firefox or Safari.",
  died: "Python stopped unexpectedly. It will start afresh when you try again.",
};

export const STILL_RUNNING = "Still running. If a loop never ends, press Stop.";
export const OVERFLOW = "A number overflowed, or became nan.";
const CAUSES: Record<string, string> = {
  Flood: "Stopped, because it printed too much. Print less often, or look for a loop that never ends.",
  NoKeyboard: "input() cannot ask you anything in this page. Write the value into the code instead.",
  MemoryError: "The program ran out of memory. Look for a list that grows for ever.",
  RecursionError: "A function kept calling itself. It needs a case in which it stops.",
};

/** The first that matches Python's own words is added to them. */
const ADVICE: [RegExp, string][] = [
  [/invalid character '[“”‘’]'/, `Python needs straight quotes: " or '.`],
  [
    /invalid character/,
    "Python does not know that sign. Write * to multiply, - to subtract and ** for a power.",
  ],
  [/non-printable character/, "It cannot be seen, and came with pasted text. Type this line again."],
  [/leading zeros/, "A decimal number takes a point, as in 0.01, and a whole one has no 0 in front."],
  [/operand type\(s\) for \^/, "For a power, write **."],
  [/'(int|float)' object is not callable/, "To multiply, write * before the bracket."],
  [/\?$/, ""],
  [/^SyntaxError/, "Look for a misspelt word, or a missing comma, colon or bracket, here or just above."],
  [/^(Indentation|Tab)Error/, "Check the spaces at the start of this line, and of the line above it."],
  [/^NameError/, "Check its spelling and capitals, and that an earlier line gives it a value."],
  [/^UnboundLocalError/, "Give it a value inside the function, before this line."],
  [/^IndexError/, "The first item is number 0, so the last is one less than the length."],
  [/^ZeroDivisionError/, "Print the number that you divide by, to see why it is zero."],
];

export function link(text: string, path: string) {
  return make("a", { href: siteAddress(path) }, text);
}

export function overflowed({ overflow: { advice, link: text, page } }: Help, what = OVERFLOW): Message {
  return [
    `${what} ${advice ?? ""} `,
    ...(text && page ? [link(text, page)] : []),
  ];
}

/** A button for each of these blocks, which goes there. */
function waysTo(names: string[]) {
  const blocks = all(".live").filter((block) => names.includes(block.dataset.live!));
  return blocks.map((block, n) =>
    button(blocks.length > 1 ? `Show change ${n + 1}` : "Show that code", () => {
      for (const box of all("details").filter((box) => box.contains(block))) box.setAttribute("open", "");
      block.scrollIntoView({ block: "center" });
      block.querySelector<HTMLElement>("[role=textbox], .highlight pre")?.focus({ preventScroll: true });
    })
  );
}

export function withHintAbove(advice: string, edited: string[]): Message {
  return edited.length
    ? [`${advice} The loop may be in code that you changed above. `, ...waysTo(edited)]
    : [advice];
}

const USED_CHANGES = "This used your changes above.";

export function aboutChanges(sentence: string, names: string[]): Message {
  return names.length ? [make("p", { className: "above" }, `${sentence} `, ...waysTo(names))] : [];
}

/** So that a reader knows why the numbers are not the lesson's. */
export function usedChanges({ changed_above, stopped_above }: Ending, sentence = USED_CHANGES): Message {
  return stopped_above === null ? aboutChanges(sentence, changed_above) : [];
}

export function explained(ending: Ending, help: Help): Message {
  const { stopped_above: name, changed_above: changed } = ending;
  if (name === null) return inOwnCode(ending, help);
  const opening = "This did not run, because code above it failed. ";
  return [opening, ...inOwnCode(ending, help), " ", ...waysTo(changed.includes(name) ? [name] : changed)];
}

function inOwnCode({ cause, detail, line }: Ending, help: Help): Message {
  if (cause === "OverflowError") return overflowed(help);
  if (cause === "SystemExit") return [`The program ended itself${detail ? `: ${detail}` : ", with exit()."}`];
  if (cause === "ModuleNotFoundError") {
    const lacks = `The Python in this page has no package named ${detail}`;
    if (!help.notebook) return [`${lacks}.`];
    return [`${lacks}, so check the spelling or use `, link("this lesson's notebook", help.notebook), "."];
  }
  if (Object.hasOwn(CAUSES, cause)) return [CAUSES[cause]];
  const what = `${cause}${line ? ` on line ${line}` : ""}${detail ? `: ${detail}` : ""}`;
  const advice = ADVICE.find(([words]) => words.test(what))?.[1] ?? "";
  return [`${what.replace(/[^.?!]$/, "$&.")} ${advice}`.trim()];
}
