/** What every page does for a reader who keeps the course offline. */
import { make } from "../dom.ts";
import { HOME, workerIsActive } from "./registration.ts";

/** Chromium sends a link with `download` past the worker, so the page fetches the file and saves that. */
async function downloadThroughWorker(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[download]");
  if (!link?.href.startsWith(HOME) || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error(response.statusText);
    // With its own type, a browser may add ".txt" or ".json" to the name.
    const file = new Blob([await response.blob()], { type: "application/octet-stream" });
    const name = link.download || decodeURIComponent(link.pathname.split("/").pop()!);
    make("a", { href: URL.createObjectURL(file), download: name }).click();
  } catch {
    // Opened as a page, the address gets the site's or the worker's own explanation.
    location.assign(link.href);
  }
}

export async function useOfflineCopy() {
  // The course may be stored later, from another tab.
  addEventListener("click", downloadThroughWorker);
  // On plain http, or with storage blocked, there is no worker to ask about.
  if (!await workerIsActive().catch(() => false)) return;
  // What fails now is carried on at the next visit, and Your work says why.
  import("./storing.ts").then(({ updateInBackground }) => updateInBackground()).catch(() => {});
}
