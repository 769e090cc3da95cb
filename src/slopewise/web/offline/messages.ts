/** What the offline block says. */
import type { Reason, Stage } from "./storing.ts";

export const UNSUPPORTED = "This browser cannot keep the course here. It needs an https address, " +
  "and permission to store data. A private window may not give that.";

export const READY = "Ready offline";
export const READY_FOR_NOW = "The whole course is stored. This browser has not agreed to keep it, " +
  `so it may delete it. Check here before you need it. For now: ${READY}`;
export const CHECKING = "Checking…";
export const REMOVED = "The offline copy is removed.";
export const NOT_UPDATED = "The newest version is not stored yet, so you still have the one before.";
export const NOT_READY = {
  unfinished: "Part of the course is stored. Press Keep offline to carry on from there.",
  earlier: "You have an earlier version stored. When you are online, press Keep offline to update it.",
  damaged: "Some of the offline copy is missing. When you are online, press Keep offline to fetch it again.",
};

export const STAGES: Record<Stage, string> = {
  storing: "Storing the course. Keep this page open.",
  retrying: "The download was interrupted. Trying again…",
  newRelease: "A new version of the course has come out. Storing that one instead.",
};

export const REASONS: Record<Reason, string> = {
  network: "The site stopped answering. Check your connection.",
  unpublished: "This needs the published site. A preview cannot be kept offline.",
  wrongFile: "A file did not arrive as it was published. The site may be in the middle of an update, " +
    "so wait a few minutes. If it happens again, the site's host or your network is changing or blocking " +
    "files, and the course cannot be stored from here.",
  full: "The browser has no room for the course. Free some space on this device.",
  refused: "The browser would not store the files. Check that it lets this site store data.",
  cancelled: "Cancelled.",
  otherTab: "Stopped here, because another tab is changing the offline copy.",
};

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export const sizeMessage = (bytes: number) => `Keeping it would take ${megabytes(bytes)} MB on this device.`;
export const progressMessage = (bytes: number, total: number) =>
  `${megabytes(bytes)} of ${megabytes(total)} MB`;
