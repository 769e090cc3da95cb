/**
 * What a reader has typed and finished: in this browser's storage, or in the page's memory if that refuses it.
 *
 * Readers keep entries for years, so a change of form needs a new version and a migration. Each version has its
 * own key, so a tab of an older release that is still open cannot write over a newer entry.
 */
import { EMPTY, type Entry, isSame, withoutVersion } from "./work/entry.ts";
import { union } from "./work/merge.ts";
import { readEntry } from "./work/read-entry.ts";

const scope = (globalThis as unknown as { __md_scope: URL }).__md_scope; // Material's name for the site's root
export const siteAddress = (path: string) => new URL(path, scope).href;

const PREFIX = `slopewise:${scope.pathname}:`;
/** Holds the time of the last "Clear it all", which is how other pages learn of it. */
const CLEARED_KEY = `slopewise-cleared:${scope.pathname}`;
const TRIAL_KEY = "slopewise-trial";
const LARGE_ENTRY_CHARACTERS = 200_000;

const keyOf = (name: string) => `${PREFIX}${name}@2`;
const version1KeyOf = (name: string) => `${PREFIX}${name}`;
const nameIn = (key: string) => withoutVersion(key.slice(PREFIX.length));

/** The entries that storage refused, each with what storage held for it at the time. */
const unsaved = new Map<string, { entry: Entry; storedThen: string }>();
const watchers: { name: string; changed(): void }[] = [];
let knownClearing = lastClearing();
let isRestarting = false;

function textAt(key: string) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Undefined if the entry is damaged, or from a newer release. Such an entry is left as it is. */
function entryAt(key: string): Entry | undefined {
  const text = textAt(key);
  try {
    return text === null ? EMPTY : readEntry(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A text under the old key that the history has never seen was typed since, in a tab of an older release. */
export function stored(name: string): Entry {
  const old = entryAt(version1KeyOf(name)) ?? EMPTY;
  const entry = entryAt(keyOf(name)) ?? EMPTY;
  const isKnown = entry.history.some((version) => isSame(version, old.current));
  return isKnown ? union(entry, old) : union(old, entry);
}

export function load(name: string): Entry {
  const held = unsaved.get(name);
  const entry = stored(name);
  if (!held) return entry;
  // Another tab may have had room to save since.
  return JSON.stringify(entry) === held.storedThen ? held.entry : union(held.entry, entry);
}

export function loadAll(): [string, Entry][] {
  const names = new Set([...storedKeys().map(nameIn), ...unsaved.keys()]);
  return [...names].sort().map((name) => [name, load(name)]);
}

export const unreadableCount = () => storedKeys().filter((key) => !entryAt(key)).length;
export const isUnsaved = (name: string) => unsaved.has(name);
export const unsavedNames = () => [...unsaved.keys()];

/** Where storage is blocked, the theme puts a stand-in in its place, which keeps nothing. */
export function isBlocked() {
  try {
    return !(localStorage instanceof Storage);
  } catch {
    return true;
  }
}

/** A browser does not tell how much room is left, so this tries a write. */
export function hasRoom() {
  try {
    localStorage.setItem(TRIAL_KEY, " ".repeat(LARGE_ENTRY_CHARACTERS));
    localStorage.removeItem(TRIAL_KEY);
    return true;
  } catch {
    return false;
  }
}

/** Moves entries from memory to storage: all of them, or none if they do not fit. */
function write(names: string[]) {
  const writable = names.filter((name) => entryAt(keyOf(name)));
  const changed: [string, string | null][] = [];
  function put(key: string, text: string | null) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  }
  function change(key: string, text: string | null) {
    const before = textAt(key);
    put(key, text);
    changed.push([key, before]);
  }
  try {
    for (const name of writable) {
      change(keyOf(name), JSON.stringify(load(name)));
      if (entryAt(version1KeyOf(name))) change(version1KeyOf(name), null);
    }
    for (const name of writable) unsaved.delete(name);
  } catch {
    // Backwards, so that every step returns to a state that is known to fit.
    for (const [key, before] of changed.reverse()) put(key, before);
  }
}

/** Whatever storage refuses stays in memory, for as long as the page is open. */
export function saveAll(entries: Map<string, Entry>) {
  if (restartIfCleared()) return;
  for (const [name, entry] of entries) unsaved.set(name, { entry, storedThen: JSON.stringify(stored(name)) });
  const names = [...entries.keys()];
  write(names);
  // There may be room now for what was refused before.
  if (!names.some(isUnsaved)) write([...unsaved.keys()]);
  notify((name) => entries.has(name));
}

export function update(name: string, change: (entry: Entry) => Entry) {
  saveAll(new Map([[name, change(load(name))]]));
}

/** Calls back when the entry may have changed: in this page, in another tab, or before Back returned here. */
export function watch(name: string, changed: () => void) {
  watchers.push({ name, changed });
}

function notify(concerns: (name: string) => boolean) {
  for (const { name, changed } of watchers) if (concerns(name)) changed();
}

export function lastClearing() {
  return textAt(CLEARED_KEY);
}

/** False if storage is blocked, so that other tabs cannot be told. */
export function clearAll(): boolean {
  unsaved.clear();
  for (const key of storedKeys()) localStorage.removeItem(key);
  notify(() => true);
  try {
    localStorage.setItem(CLEARED_KEY, String(Date.now()));
    knownClearing = lastClearing();
    return true;
  } catch {
    return false;
  }
}

export const wasClearedElsewhere = () => lastClearing() !== knownClearing;

/** Only a fresh page is sure to hold nothing of the last reader, in its outputs, its Python or its address. */
function restartIfCleared() {
  if (!wasClearedElsewhere()) return false;
  // A clearing sends several events, and a second start could cancel the first.
  if (isRestarting) return true;
  isRestarting = true;
  const address = location.pathname + location.search;
  history.replaceState(null, "", address);
  location.replace(address);
  return true;
}

addEventListener("storage", ({ key }) => {
  if (restartIfCleared()) return;
  notify((name) => key === null || key === keyOf(name) || key === version1KeyOf(name));
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !restartIfCleared()) notify(() => true);
});
