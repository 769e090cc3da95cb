/** Checks an entry from storage or from a file, and migrates one that an earlier release wrote. */
import { EMPTY, type Entry, type Kind, KINDS, type Version, withVersions } from "./entry.ts";

type Check = (value: unknown) => boolean;

/** As releases 0.1 and 0.2 wrote it. */
type EntryVersion1 = {
  version?: 1;
  code?: string;
  original?: string;
  beforeReset?: string;
  otherCode?: string[];
  answer?: string;
  otherAnswers?: string[];
  done?: boolean;
};

export const isText = (value: unknown) => typeof value === "string";
export const isDate = (value: unknown): value is string => isText(value) && !Number.isNaN(Date.parse(value));
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isBoolean = (value: unknown) => typeof value === "boolean";
const optional = (fits: Check): Check => (value) => value === undefined || fits(value);
const listOf = (fits: Check): Check => (value) => Array.isArray(value) && value.every(fits);

function shape<Shape>(fields: Record<keyof Shape, Check>) {
  return (value: unknown): value is Shape =>
    isRecord(value) && Object.entries<Check>(fields).every(([field, fits]) => fits(value[field]));
}

const isVersion = shape<Version>({
  kind: (value) => KINDS.includes(value as Kind),
  text: isText,
  date: optional(isDate),
  passed: optional(isDate),
  helped: optional(isBoolean),
  unchecked: optional(isBoolean),
});

const isEntry = shape<Entry>({
  version: (value) => value === 2,
  current: optional(isVersion),
  original: optional(isText),
  history: listOf(isVersion),
  undo: optional(isText),
  done: optional(isBoolean),
  answerSeen: optional(isBoolean),
});

const isEntryVersion1 = shape<EntryVersion1>({
  version: optional((value) => value === 1),
  code: optional(isText),
  original: optional(isText),
  beforeReset: optional(isText),
  otherCode: optional(listOf(isText)),
  answer: optional(isText),
  otherAnswers: optional(listOf(isText)),
  done: optional(isBoolean),
});

function undated(kind: Kind, texts: (string | undefined)[]): Version[] {
  return texts.filter((text) => text !== undefined).map((text) => ({ kind, text }));
}

/** Version 1 knew neither when a text was written nor which one passed, so no version claims either. */
function migrated(old: EntryVersion1): Entry {
  // A block with both was an exercise, and is now a question.
  const [current, ...formerCode] = [...undated("answer", [old.answer]), ...undated("code", [old.code])];
  const entry = { ...EMPTY, current, original: old.original, undo: old.beforeReset, done: old.done };
  return withVersions(entry, [
    ...formerCode,
    ...undated("code", [old.beforeReset, ...old.otherCode ?? []]),
    ...undated("answer", old.otherAnswers ?? []),
  ]);
}

/** Undefined if the entry is damaged, or from a newer release. */
export function readEntry(value: unknown): Entry | undefined {
  if (isEntry(value)) return value;
  return isEntryVersion1(value) ? migrated(value) : undefined;
}
