/**
 * The offline copy: one cache, which pages fill and the worker reads.
 *
 * A file is kept under its hash, so releases share what they have in common and never overwrite each other.
 * One more entry lists the stored release. Writing it is the single step that changes what a reader gets.
 */
import type { Release, ReleaseFile } from "./release.ts";

/** Where an open page came from: a stored release, or the network, which sent a page with this hash. */
export type PageSource = { release?: Release; hash?: string };

const cacheName = (home: string) => `slopewise-offline:${home}`;

/** Where Slopewise 0.2 kept its copy. */
export const workboxCacheName = (home: string) => `workbox-precache-v2-${home}`;

export class OfflineCopy {
  private constructor(private home: string, private cache: Cache) {}

  static async open(home: string) {
    return new OfflineCopy(home, await caches.open(cacheName(home)));
  }

  /** Unlike `open`, this makes no copy where there is none. */
  static async find(home: string) {
    return await caches.has(cacheName(home)) ? OfflineCopy.open(home) : undefined;
  }

  static async delete(home: string) {
    await caches.delete(cacheName(home));
    await caches.delete(workboxCacheName(home));
  }

  private async readJson<Value>(key: string): Promise<Value | undefined> {
    return (await this.cache.match(this.home + key))?.json();
  }

  private writeJson(key: string, value: object) {
    return this.cache.put(this.home + key, new Response(JSON.stringify(value)));
  }

  private async namesIn(folder: string) {
    const start = `${this.home}${folder}/`;
    const keys = await this.cache.keys();
    return keys.filter(({ url }) => url.startsWith(start)).map(({ url }) => url.slice(start.length));
  }

  release() {
    return this.readJson<Release>("release");
  }

  setRelease(release: Release) {
    return this.writeJson("release", release);
  }

  async response(release: Release | undefined, path: string) {
    const file = release?.files.find((file) => file.path === path);
    return file && await this.cache.match(`${this.home}files/${file.hash}`);
  }

  addFile(file: ReleaseFile, content: Blob, type: string) {
    const response = new Response(content, { headers: { "Content-Type": type } });
    return this.cache.put(`${this.home}files/${file.hash}`, response);
  }

  async hasFiles() {
    return (await this.namesIn("files")).length > 0;
  }

  async missingFiles(release: Release) {
    const stored = new Set(await this.namesIn("files"));
    return release.files.filter((file) => !stored.has(file.hash));
  }

  /** Keeps the files of the stored release, of the one on its way, and of any that an open page came from. */
  async deleteUnusedFiles(coming: Release) {
    const pages = await Promise.all((await this.pageIds()).map((id) => this.pageSource(id)));
    const releases = [coming, await this.release(), ...pages.map((page) => page?.release)];
    const used = new Set(releases.flatMap((release) => release?.files ?? []).map((file) => file.hash));
    for (const hash of await this.namesIn("files")) {
      if (!used.has(hash)) await this.cache.delete(`${this.home}files/${hash}`);
    }
  }

  pageIds() {
    return this.namesIn("pages");
  }

  pageSource(id: string) {
    return this.readJson<PageSource>(`pages/${id}`);
  }

  setPageSource(id: string, source: PageSource) {
    return this.writeJson(`pages/${id}`, source);
  }

  deletePageSource(id: string) {
    return this.cache.delete(`${this.home}pages/${id}`);
  }
}
