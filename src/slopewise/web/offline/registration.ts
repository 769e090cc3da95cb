/** Finds, starts and removes the service worker. Nothing else registers it. */
import { find } from "../dom.ts";

export const HOME = new URL(`${JSON.parse(find("#__config").textContent!).base}/`, location.href).href;

/** Not that of another site, higher up the same host. */
async function registration() {
  const found = await navigator.serviceWorker.getRegistration(HOME);
  return found?.scope === HOME ? found : undefined;
}

export async function workerIsActive() {
  return Boolean((await registration())?.active);
}

export async function startWorker() {
  const { installing, waiting, active } = await navigator.serviceWorker.register(`${HOME}offline.js`);
  const worker = (installing ?? waiting ?? active)!;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The worker was not installed.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Firefox ends a worker after 30 seconds with no event, and with it any download that passes through it. */
export async function keepingWorkerAlive(work: () => Promise<void>) {
  const messages = setInterval(() => navigator.serviceWorker.controller?.postMessage(null), 10_000);
  try {
    await work();
  } finally {
    clearInterval(messages);
  }
}

export async function removeWorker() {
  await (await registration())?.unregister();
}
