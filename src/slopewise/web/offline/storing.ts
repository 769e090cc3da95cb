/**
 * Fetches what the copy lacks of the published release, and then makes that the stored one.
 *
 * A page does this, since a browser gives a service worker as little as a minute.
 */
import { Connection, NOT_FROM_THE_COPY, STALL_SECONDS } from "./connection.ts";
import { OfflineCopy } from "./copy.ts";
import { HOME, keepingWorkerAlive, removeWorker, startWorker, workerIsActive } from "./registration.ts";
import { hashOf, type Release, type ReleaseFile, sameRelease, sizeOf } from "./release.ts";

export type Reason = "network" | "unpublished" | "wrongFile" | "full" | "refused" | "cancelled" | "otherTab";
export type Stage = "storing" | "retrying" | "newRelease";
export type Watcher = { stage(stage: Stage): void; progress(bytes: number, of: Release): void };

export class NotStored extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

/** A browser opens six connections to a host, and one is left for the reader. */
const FILES_AT_ONCE = 5;
/** It gives up after this many attempts in a row that store nothing. */
const ATTEMPTS = 3;
const PAUSE_SECONDS = 2;
const WORTH_RETRYING: Reason[] = ["network", "wrongFile"];
/** Only its holder changes the copy, or one tab could delete the files that another has fetched. */
const LOCK = `slopewise-offline:${HOME}`;

function failWith(reason: Reason) {
  return (): never => {
    throw new NotStored(reason);
  };
}

function asNotStored(error: unknown) {
  if (error instanceof NotStored) return error;
  return new NotStored((error as Error).name === "QuotaExceededError" ? "full" : "refused");
}

function addressOf(path: string) {
  return HOME + path.split("/").map(encodeURIComponent).join("/") + NOT_FROM_THE_COPY;
}

export async function publishedRelease(connection = new Connection(STALL_SECONDS)): Promise<Release> {
  const fetching = connection.fetch(addressOf("offline.json"), "no-cache");
  const { response, content } = await fetching.catch(failWith("network"));
  if (response.status === 404) throw new NotStored("unpublished");
  // A Wi-Fi's login page can answer in the site's place.
  const release = await new Response(content).json().catch(failWith("network"));
  if (!Array.isArray(release?.files)) throw new NotStored("network");
  return release;
}

class Job {
  private release?: Release;
  private fruitlessAttempts = 0;
  private bytes = 0;

  constructor(private copy: OfflineCopy, private signal: AbortSignal, private watcher?: Watcher) {}

  async run() {
    while (true) {
      try {
        return await this.attempt();
      } catch (error) {
        this.signal.throwIfAborted();
        const failure = asNotStored(error);
        if (!WORTH_RETRYING.includes(failure.reason) || ++this.fruitlessAttempts === ATTEMPTS) throw failure;
        this.watcher?.stage("retrying");
        await new Promise((resolve) => setTimeout(resolve, PAUSE_SECONDS * 1000));
      }
    }
  }

  /** Each attempt reads the list again, since a new release may be why the last one failed. */
  private async attempt() {
    const connection = new Connection(STALL_SECONDS, this.signal);
    const release = await publishedRelease(connection);
    const replaced = this.release && !sameRelease(release, this.release);
    this.watcher?.stage(replaced ? "newRelease" : "storing");
    this.release = release;

    await this.copy.deleteUnusedFiles(release);
    await this.storeFiles(release, connection);
    if ((await this.copy.missingFiles(release)).length) throw new NotStored("refused");
    this.signal.throwIfAborted();
    if (!sameRelease(release, await this.copy.release())) {
      await this.copy.setRelease(release);
      await this.copy.deleteUnusedFiles(release);
    }
    await this.startWorker();
  }

  private async storeFiles(release: Release, connection: Connection) {
    const queue = await this.copy.missingFiles(release);
    const count = (bytes: number) => this.watcher?.progress(this.bytes += bytes, release);
    const storeInTurn = async () => {
      while (queue.length) await this.storeFile(queue.shift()!, connection, count);
    };
    this.bytes = sizeOf(release.files) - sizeOf(queue);
    if (queue.length) count(0);
    // One file's failure does not stop the others, of which a large one may be nearly here.
    const results = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, storeInTurn));
    for (const result of results) {
      if (result.status === "rejected") throw result.reason;
    }
  }

  private async storeFile(file: ReleaseFile, connection: Connection, count: (bytes: number) => void) {
    const fetching = connection.fetch(addressOf(file.path), "no-store", count);
    const { response, content } = await fetching.catch(failWith("network"));
    if (response.status >= 500 || response.status === 429) throw new NotStored("network");
    if (await hashOf(content) !== file.hash) throw new NotStored("wrongFile");
    await this.copy.addFile(file, content, response.headers.get("Content-Type") ?? "");
    this.fruitlessAttempts = 0;
  }

  /** The browser fetches the worker's script itself, and would wait for it without end. */
  private startWorker() {
    const stalled = new Promise((_, reject) => setTimeout(reject, STALL_SECONDS * 1000));
    return Promise.race([startWorker(), stalled]).catch(failWith("network"));
  }
}

/** Rejects with a `NotStored`. It does so at once when cancelled, or when another tab takes the lock. */
function runJob(lock: LockOptions, cancel?: AbortSignal, watcher?: Watcher) {
  const control = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const stop = (reason: Reason) => {
      control.abort();
      reject(new NotStored(reason));
    };
    const run = async () => new Job(await OfflineCopy.open(HOME), control.signal, watcher).run();
    cancel?.addEventListener("abort", () => stop("cancelled"));
    const fail = (error: unknown) => reject(asNotStored(error));
    navigator.locks
      .request(LOCK, lock, (held) => held && keepingWorkerAlive(run).catch(fail))
      .then(() => resolve(), (error) => stop(error.name === "AbortError" ? "otherTab" : "refused"));
  });
}

/** Takes over from any other tab, so that the reader sees the progress in this one. */
export function storeCourse(cancel: AbortSignal, watcher: Watcher) {
  return runJob({ steal: true }, cancel, watcher);
}

/** Does nothing while another tab is at work, or if the reader has removed the copy by now. */
export async function updateInBackground() {
  if (await workerIsActive()) await runJob({ ifAvailable: true });
}

export function removeCourse() {
  return navigator.locks.request(LOCK, { steal: true }, async () => {
    await removeWorker();
    await OfflineCopy.delete(HOME);
  });
}
