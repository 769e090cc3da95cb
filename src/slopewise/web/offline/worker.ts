/** The service worker. It answers from the offline copy when the network does not, and downloads nothing. */
import { Connection, NOT_FROM_THE_COPY, STALL_SECONDS } from "./connection.ts";
import { OfflineCopy, type PageSource, workboxCacheName } from "./copy.ts";
import { notStoredPage } from "./not-stored.ts";
import { hashOf } from "./release.ts";

type ExtendableEvent = Event & { waitUntil(work: Promise<unknown>): void };
type FetchEvent = ExtendableEvent & {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
};
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void>; get(id: string): Promise<object | undefined> };

const HOME = new URL(".", location.href).href;
/** How long the network may be silent about a file that is stored. */
const WAIT_SECONDS = 4;
/** Such a name means the same bytes in every release. */
const NAMED_BY_CONTENT = /^assets\/(kits\/|(.*\/)?(course|python)-\w+[/.]|.*\.[0-9a-f]{8}\.min\.)/;

/** The copy has these too, since a browser ends an idle worker. This one serves when the disk is full. */
const sources = new Map<string, PageSource>();

async function remember(copy: OfflineCopy, pageId: string, source: PageSource) {
  if (!pageId) return;
  sources.set(pageId, source);
  await copy.setPageSource(pageId, source).catch(() => {});
}

async function forgetClosedPages(copy: OfflineCopy) {
  for (const id of await copy.pageIds()) {
    if (!await clients.get(id)) await copy.deletePageSource(id);
  }
}

/** As a release lists it. */
function pathOf({ url }: Request) {
  const path = new URL(url).pathname.slice(new URL(HOME).pathname.length);
  return decodeURIComponent(path).replace(/(^|\/)index\.html$/, "$1");
}

/** Undefined if the network fails, goes silent before the end, or gives a server's error. */
async function fromNetwork(request: Request, silentSeconds: number) {
  const answer = await new Connection(silentSeconds).fetch(request, "no-cache").catch(() => undefined);
  if (!answer || answer.response.status >= 500) return undefined;
  const { response, content } = answer;
  // A redirect has no body, and cannot be made again.
  return { content, response: response.body && response.status ? new Response(content, response) : response };
}

/** A new response has no address of its own, so the search worker keeps the query that it was started with. */
const withoutAddress = (stored: Response) => new Response(stored.body, stored);

async function answerPage(copy: OfflineCopy, event: FetchEvent) {
  const { request, resultingClientId: pageId } = event;
  const [release, path] = [await copy.release(), pathOf(request)];
  if (release?.files.some((file) => file.path === `${path}/`)) {
    const folder = new URL(request.url);
    folder.pathname += "/";
    return Response.redirect(folder);
  }
  await forgetClosedPages(copy);
  const stored = await copy.response(release, path);
  const live = await fromNetwork(request, stored ? WAIT_SECONDS : STALL_SECONDS);
  if (live) {
    event.waitUntil(remember(copy, pageId, { hash: await hashOf(live.content) }));
    return live.response;
  }
  if (!stored) return notStoredPage(HOME);
  event.waitUntil(remember(copy, pageId, { release }));
  return withoutAddress(stored);
}

/** A script, a picture or a download, which must be of the same release as the page that asks for it. */
async function answerFile(copy: OfflineCopy, event: FetchEvent) {
  const { request, clientId: pageId } = event;
  const page = sources.get(pageId) ?? await copy.pageSource(pageId) ?? {};
  // A worker that the page starts, such as the search's, takes its files from the same place.
  event.waitUntil(remember(copy, event.resultingClientId, page));
  const [release, path] = [page.release ?? await copy.release(), pathOf(request)];
  const stored = await copy.response(release, path);
  if (NAMED_BY_CONTENT.test(path)) return stored ? withoutAddress(stored) : fetch(request);
  const pageIsNewer = page.hash && !release?.files.some((file) => file.hash === page.hash);
  if (!stored || pageIsNewer) return fetch(request, { cache: "no-cache" });
  if (!page.release) {
    const live = await fromNetwork(request, WAIT_SECONDS);
    if (live) return live.response;
    // The page has waited once, and need not wait again for its other files.
    event.waitUntil(remember(copy, pageId, { release }));
  }
  return withoutAddress(stored);
}

async function answer(event: FetchEvent) {
  const copy = await OfflineCopy.find(HOME);
  if (!copy) throw new Error("There is no offline copy.");
  return event.request.mode === "navigate" ? answerPage(copy, event) : answerFile(copy, event);
}

/** An earlier worker, with a copy in another form, stays at work until a page has stored this one's. */
async function install() {
  const copy = await OfflineCopy.find(HOME);
  if (!await copy?.release()) throw new Error("No release is stored yet.");
  await skipWaiting();
}

async function activate() {
  await clients.claim();
  await caches.delete(workboxCacheName(HOME));
}

addEventListener("install", (event) => (event as ExtendableEvent).waitUntil(install()));
addEventListener("activate", (event) => (event as ExtendableEvent).waitUntil(activate()));
addEventListener("fetch", (untyped) => {
  const event = untyped as FetchEvent;
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(HOME) || url.endsWith(NOT_FROM_THE_COPY)) return;
  // A copy that is gone or cannot be read must not keep an online reader from the site.
  event.respondWith(answer(event).catch(() => fetch(event.request)));
});
