/** A release is the list of a built site's files, as site/offline.py writes it. */
export type Release = { files: ReleaseFile[] };
export type ReleaseFile = { path: string; hash: string; size: number };

export function sizeOf(files: ReleaseFile[]) {
  return files.reduce((sum, file) => sum + file.size, 0);
}

export function sameRelease(one: Release, other: Release | undefined) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** SHA-256, in hexadecimal. */
export async function hashOf(content: Blob) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
