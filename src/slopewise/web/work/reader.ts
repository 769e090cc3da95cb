/** The reader's name, which goes on their work file. */
import { load, update, watch } from "../store.ts";
import { EMPTY, writtenNow } from "./entry.ts";

/** The entry whose answer is the name. It is not among a work file's entries. */
export const READER = "your-work/name";
export const LONGEST_NAME = 80;

export const readerName = () => load(READER).current?.text ?? "";
export const entryForName = (name: string) => ({ ...EMPTY, current: writtenNow("answer", name) });

/** Makes a text box show the name, and change it. */
export function connectName(field: HTMLInputElement) {
  const keep = () => update(READER, () => entryForName(field.value));
  function show() {
    if (field.value !== readerName()) field.value = readerName();
  }
  if (field.value) keep(); // a reader can be quicker than this script's download
  field.oninput = keep;
  watch(READER, show);
  show();
}
