/** The page's one interpreter, which is replaced whenever it has had to end. */
import { cancelDownloads, type Runtime, watchDownloads } from "./downloads.ts";
import { Halted } from "./halted.ts";
import { Interpreter, type Watcher } from "./interpreter.ts";
import type { Ending, Job } from "./messages.ts";
import { Sandbox } from "./sandbox.ts";

let empty: Sandbox | undefined;
let interpreter: Interpreter | undefined;
let busy = false;

/** A sandbox takes a tenth of a second to open, and nothing is downloaded for it. */
export function openSandbox() {
  if (!interpreter) empty ??= new Sandbox();
}

/** Start Python, and the packages that a program is known to need, ahead of its first job. */
export function warm(runtime: Runtime, packages: string[]) {
  if (!interpreter?.alive) {
    [interpreter, empty] = [new Interpreter(runtime, empty ?? new Sandbox()), undefined];
  }
  for (const name of packages) interpreter.install(name).catch(() => {});
  return interpreter;
}

function endJob() {
  if (busy) interpreter?.end(new Halted("stopped"));
  busy = false;
}

/** The reader may be giving up on a download, so that ends too. */
export function stop() {
  endJob();
  cancelDownloads();
}

/** A new job takes the place of any that is still running. */
export async function perform<Found>(runtime: Runtime, packages: string[], job: Job, watcher: Watcher) {
  endJob();
  const python = warm(runtime, packages);
  busy = true;
  watchDownloads(watcher.loading);
  try {
    return await python.perform(job, watcher) as Ending<Found>;
  } finally {
    if (python === interpreter) {
      busy = false;
      watchDownloads();
    }
  }
}
