/** Two entries for one block, as one. No version on either side is lost. */
import {
  type Entry,
  hasPassed,
  isSame,
  ownWork,
  passedVersions,
  replaced,
  timeOf,
  type Version,
  versionsOf,
  withVersions,
} from "./entry.ts";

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
    answerSeen: front.answerSeen || back.answerSeen,
  };
}

/** Whether the entry has this text, from the same time or a later one. */
function knows(entry: Entry, version: Version) {
  return versionsOf(entry).some((known) =>
    isSame(known, version) && timeOf(known.date) >= timeOf(version.date)
  );
}

/** Adds an entry from a file, and chooses the text with which the reader most likely wants to go on. */
export function merge(here: Entry, opened: Entry): Entry {
  const [mine, theirs] = [ownWork(here), ownWork(opened)];
  const [withMine, withTheirs] = [union(here, opened), union(opened, here)];
  // A text that this browser has seen before is no news, so an old file changes no block.
  const bringsNews = mine && theirs && !knows(here, theirs);
  if (bringsNews && knows(opened, mine)) return withTheirs;

  const [passed] = passedVersions(opened);
  if (mine && passed && !passedVersions(here).length) return replaced(withMine, passed, opened.original);
  if (opened.done && !here.done) return withTheirs;

  const isNewer = bringsNews && timeOf(theirs.date) > timeOf(mine.date);
  const displacesPass = hasPassed(withMine, mine) && !hasPassed(withMine, theirs);
  return isNewer && !displacesPass ? withTheirs : withMine;
}
