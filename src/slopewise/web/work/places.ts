/** Where each entry's block is in the course, and what the reader knows it as. */
import { siteAddress } from "../store.ts";
import type { Labels } from "./version-view.ts";

export type Place = { title: string; address: string; labels?: Labels };
/** By the entry's name, in the course's order. */
export type Places = Map<string, Place>;

/** Empty if the list does not load, since the work can be shown without it. */
export async function fetchPlaces(): Promise<Places> {
  try {
    const response = await fetch(siteAddress("assets/blocks.json"));
    return new Map(Object.entries(await response.json()));
  } catch {
    return new Map();
  }
}
