/** What a beginner is told when a program does not end normally. */
import { make } from "../dom.ts";
import { type Halted, SECONDS } from "../python/client.ts";
import { siteAddress } from "../store.ts";

export type Ending = { cause: string; detail: string; traceback: string; line: number | null };
export type Help = { notebook?: string; overflow: { advice?: string; link?: string; page?: string } };
export type Message = (string | Node)[];

export const HALTED: Record<Halted["reason"], string> = {
  stopped: "Stopped.",
  timeout: `Stopped after ${SECONDS} seconds. Look for a loop that never ends.`,
  download: "Python could not be downloaded. Check your connection and try again, or reload the page.",
  died: "Python stopped unexpectedly. It will start afresh when you try again.",
};

const OVERFLOW = "A number overflowed, or became nan.";
const CAUSES: Record<string, string> = {
  Flood: "Stopped, because it printed too much. Print less often, or look for a loop that never ends.",
  NoKeyboard: "input() cannot ask you anything in this page. Write the value into the code instead.",
  MemoryError: "The program ran out of memory. Look for a list that grows for ever.",
  RecursionError: "A function kept calling itself. It needs a case in which it stops.",
};

export function link(text: string, path: string) {
  return make("a", { href: siteAddress(path) }, text);
}

export function overflowed({ overflow: { advice, link: text, page } }: Help, what = OVERFLOW): Message {
  return [
    `${what} ${advice ?? ""} `,
    ...(text && page ? [link(text, page)] : []),
  ];
}

export function explained({ cause, detail, line }: Ending, help: Help): Message {
  if (cause === "OverflowError") return overflowed(help);
  if (cause === "SystemExit") return [`The program ended itself${detail ? `: ${detail}` : ", with exit()."}`];
  if (cause === "ModuleNotFoundError") {
    const lacks = `The Python in this page has no package named ${detail}`;
    if (!help.notebook) return [`${lacks}.`];
    return [`${lacks}, so check the spelling or use `, link("this lesson's notebook", help.notebook), "."];
  }
  if (Object.hasOwn(CAUSES, cause)) return [CAUSES[cause]];
  return [line ? `${cause} on line ${line}, which is marked. The output's last line says why.` : `${cause}.`];
}
