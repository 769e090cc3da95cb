/** Two entries for one block, as one. No version on either side is lost. */
import { type Entry, isSame, ownWork, passedVersions, replaced, versionsOf, withVersions } from "./entry.ts";

/** Both histories, with the text of `front` in the block unless `back` has more to show. */
export function union(front: Entry, back: Entry): Entry {
  const backIsShown = ownWork(back) ? !ownWork(front) : back.current && !front.current;
  const [shown, other] = backIsShown ? [back, front] : [front, back];
  // A text that stays in the block needs no copy in the history, unless the copy adds a date.
  const work = ownWork(shown);
  const addsNothing = isSame(other.current, work) && other.current?.date === work?.date;
  return {
    ...withVersions(shown, addsNothing ? other.history : versionsOf(other)),
    undo: front.undo ?? back.undo,
    done: back.done || (front.done ?? back.done),
  };
}

/** This browser's text stays in the block, unless the file brings the tick, or the first text to earn it. */
export function merge(here: Entry, opened: Entry): Entry {
  const [passed] = passedVersions(opened);
  if (passed && ownWork(here) && !passedVersions(here).length) {
    return replaced(union(here, opened), passed, opened.original);
  }
  return opened.done && !here.done ? union(opened, here) : union(here, opened);
}
