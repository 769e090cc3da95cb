/** The block on Your work that stores the course, shows how far that has got, and removes it. */
import { all, find } from "../dom.ts";
import { OfflineCopy, workboxCacheName } from "./copy.ts";
import * as messages from "./messages.ts";
import { HOME, workerIsActive } from "./registration.ts";
import { type Release, sameRelease, sizeOf } from "./release.ts";
import { type NotStored, publishedRelease, removeCourse, storeCourse } from "./storing.ts";

type State = "none" | "unfinished" | "earlier" | "damaged" | "outdated" | "ready";

/** Read from the browser each time, since it may delete any of this without a word. */
async function currentState(wanted: Release | undefined): Promise<State> {
  const copy = await OfflineCopy.find(HOME);
  const release = await copy?.release();
  if (!await workerIsActive()) return await copy?.hasFiles() ? "unfinished" : "none";
  if (await caches.has(workboxCacheName(HOME))) return "earlier";
  if (!copy || !release || (await copy.missingFiles(release)).length) return "damaged";
  return wanted && !sameRelease(wanted, release) ? "outdated" : "ready";
}

class OfflineBlock {
  private keep: HTMLButtonElement;
  private cancel: HTMLButtonElement;
  private remove: HTMLButtonElement;
  private job?: AbortController;
  /** True while the job's progress is shown. A check that finds nothing to fetch stays out of sight. */
  private storing = false;
  /** The release that this page last set out to store. */
  private wanted?: Release;
  /** What became of the last thing that the reader asked for, unless it was stored. */
  private outcome = "";
  private offer = "";
  private newestLook = 0;

  constructor(private block: HTMLElement) {
    [this.keep, this.cancel, this.remove] = all<HTMLButtonElement>("button", block);
    this.onPress(this.keep, () => this.keepOffline());
    this.onPress(this.cancel, () => this.job?.abort());
    this.onPress(this.remove, () => this.removeCopy());
  }

  private onPress(button: HTMLButtonElement, action: () => void) {
    button.onclick = () => {
      if (button.getAttribute("aria-disabled") !== "true") action();
    };
  }

  show(sentences: string[], usable: HTMLButtonElement[]) {
    const status = find("[role=status]", this.block);
    const text = sentences.filter(Boolean).join(" ");
    // A screen reader would say the same words again.
    if (status.textContent !== text) status.textContent = text;
    for (const button of [this.keep, this.cancel, this.remove]) {
      button.setAttribute("aria-disabled", `${!usable.includes(button)}`);
    }
    find(".stored-so-far", this.block).hidden = !this.storing;
  }

  showChecking() {
    this.show([messages.CHECKING], [this.keep]);
  }

  async showState() {
    const look = ++this.newestLook;
    const state = await currentState(this.wanted);
    const kept = await navigator.storage?.persisted();
    const ready = kept ? messages.READY : messages.READY_FOR_NOW;
    if (this.storing || look !== this.newestLook) return;
    if (state === "none") {
      this.show([this.outcome || this.offer], [this.keep]);
    } else if (state === "ready") {
      this.show([ready], [this.remove]);
    } else if (state === "outdated") {
      this.show([this.outcome, messages.NOT_UPDATED, ready], [this.keep, this.remove]);
    } else {
      this.show([this.outcome, messages.NOT_READY[state]], [this.keep, this.remove]);
    }
  }

  async showSize() {
    try {
      this.offer = messages.sizeMessage(sizeOf((await publishedRelease()).files));
    } catch (error) {
      this.offer = messages.REASONS[(error as NotStored).reason];
    }
    await this.showState();
  }

  /** There is no release until its list has come. */
  private showProgress(bytes: number, release?: Release) {
    const total = sizeOf(release?.files ?? []);
    this.wanted = release ?? this.wanted;
    if (!this.storing) {
      this.storing = true;
      this.show([messages.STAGES.storing], [this.cancel]);
    }
    find<HTMLProgressElement>("progress", this.block).value = total ? bytes / total : 0;
    find(".stored-so-far span", this.block).textContent = total ? messages.progressMessage(bytes, total) : "";
  }

  /** Fetches whatever is missing or out of date. */
  async store() {
    this.job?.abort();
    const job = this.job = new AbortController();
    let failure = "";
    try {
      await storeCourse(job.signal, {
        stage: (stage) =>
          this.storing && this.job === job && this.show([messages.STAGES[stage]], [this.cancel]),
        progress: (bytes, release) => this.job === job && this.showProgress(bytes, release),
      });
      this.wanted = undefined;
    } catch (error) {
      // A reader with no network has not asked for an update, and needs no word of its failure.
      if (this.storing) failure = messages.REASONS[(error as NotStored).reason];
    }
    if (this.job !== job) return;
    this.job = undefined;
    this.storing = false;
    this.outcome = failure;
    await this.showState();
  }

  private keepOffline() {
    // Firefox asks the reader, who may answer late or never. WebKitGTK cannot be asked.
    navigator.storage?.persist().then(() => this.showState());
    this.showProgress(0);
    this.store();
  }

  private async removeCopy() {
    this.job?.abort();
    this.job = undefined;
    await removeCourse();
    this.outcome = messages.REMOVED;
    await this.showState();
  }
}

export async function mount(element: HTMLElement) {
  const block = new OfflineBlock(element);
  // Keep offline does no harm where there is a copy already, so a press need not wait for the check.
  block.showChecking();
  try {
    await block.showState();
  } catch {
    return block.show([messages.UNSUPPORTED], []);
  }
  // Neither is awaited, since the buttons must work while the network hangs.
  if (await workerIsActive()) block.store();
  else block.showSize();
  // Another tab, or the browser, may change the copy while this page is out of sight.
  document.addEventListener("visibilitychange", () => block.showState());
}
