/** A reader's work on one block: what is there now, and its history. Each function returns a new entry. */

/** A widget's inputs are JSON. An exercise that became a question has both code and answers. */
export const KINDS = ["code", "answer", "inputs"] as const;
export type Kind = (typeof KINDS)[number];

export type Version = {
  kind: Kind;
  text: string;
  /** When the text was last written, as an ISO date. Storage version 1 kept no dates. */
  date?: string;
  /** When exactly this text first passed a Check. Only the history records this. */
  passed?: string;
  /** Whether the reader had pressed "Show the answer" before that pass. */
  helped?: boolean;
  /** Marks an answer that was typed and not checked, so that it gets no reply. */
  unchecked?: boolean;
};

export type Entry = {
  version: 2;
  /** What is in the block now, unless that is the lesson's own code. */
  current?: Version;
  /** What the reader started from: the lesson's code at that time, or a widget's example. */
  original?: string;
  /** Newest first, with each text once. */
  history: Version[];
  /** The text that Undo brings back. */
  undo?: string;
  /** Whether the exercise or the lesson is finished. */
  done?: boolean;
  /** Whether the reader has pressed "Show the answer". */
  answerSeen?: boolean;
};

export const EMPTY: Entry = { version: 2, history: [] };

/** In storage, an entry's name ends in "@" and its version, from version 2 on. */
export const withoutVersion = (name: string) => name.replace(/@\d+$/, "");

export function writtenNow(kind: Kind, text: string): Version {
  return { kind, text, date: new Date().toISOString() };
}

export function isSame(one?: Version, other?: Version) {
  return one?.kind === other?.kind && one?.text === other?.text;
}

export const timeOf = (date?: string) => date === undefined ? 0 : Date.parse(date);

function inOrder(...dates: (string | undefined)[]) {
  return dates.filter((date) => date !== undefined).sort((a, b) => timeOf(a) - timeOf(b));
}

/** Adds to the history. A text that is there already keeps its latest date and its first pass. */
export function withVersions(entry: Entry, versions: Version[]): Entry {
  const byText = new Map<string, Version>();
  for (const { kind, text, date, passed, helped, unchecked } of [...entry.history, ...versions]) {
    const key = `${kind}:${text}`;
    const known = byText.get(key);
    const firstPass = inOrder(known?.passed, passed).at(0);
    byText.set(key, {
      kind,
      text,
      date: inOrder(known?.date, date).at(-1),
      passed: firstPass,
      helped: known?.passed && known.passed === firstPass ? known.helped : helped,
      unchecked: known && !known.unchecked ? undefined : unchecked,
    });
  }
  const history = [...byText.values()];
  history.sort((a, b) => timeOf(b.passed ?? b.date) - timeOf(a.passed ?? a.date));
  return { ...entry, history };
}

/** What is in the block now, if it is the reader's work: neither a blank nor an untouched example. */
export function ownWork({ current, original }: Entry): Version | undefined {
  return current?.text.trim() && current.text !== original ? current : undefined;
}

/** Copies what is in the block now into the history. */
export function withCurrentKept(entry: Entry): Entry {
  const work = ownWork(entry);
  return work ? withVersions(entry, [work]) : entry;
}

/** The one way to change a block's text other than by typing: what was there goes into the history first. */
export function replaced(entry: Entry, next?: Version, original?: string): Entry {
  const current = next && { kind: next.kind, text: next.text, date: next.date, unchecked: next.unchecked };
  return { ...withCurrentKept(entry), current, original };
}

/** Records the very text that was checked, which may no longer be what is in the block. */
export function withPass(entry: Entry, checked: Version): Entry {
  const pass = { ...checked, passed: checked.date, helped: entry.answerSeen };
  return { ...withVersions(entry, [pass]), done: true };
}

/** A version that passed is kept for good. */
export function without(entry: Entry, unwanted: Version): Entry {
  const history = entry.history.filter((version) => version.passed || !isSame(version, unwanted));
  return { ...entry, history, undo: entry.undo === unwanted.text ? undefined : entry.undo };
}

/** Everything that the reader has written in the block, newest first. */
export const versionsOf = (entry: Entry) => withCurrentKept(entry).history;

/** Newest first. A tick from storage version 1 has none. */
export const passedVersions = (entry: Entry) => entry.history.filter(({ passed }) => passed);

export const hasPassed = (entry: Entry, version?: Version) =>
  passedVersions(entry).some((passed) => isSame(passed, version));

export const hasWork = (entry: Entry) => Boolean(entry.done) || versionsOf(entry).length > 0;

export const hasOtherVersions = (entry: Entry) =>
  entry.history.some((version) => !isSame(version, entry.current));

export const hasMoreThanAnswers = (entry: Entry) => versionsOf(entry).some(({ kind }) => kind !== "answer");
