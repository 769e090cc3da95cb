/** Starts Python, and fetches the editor, before the reader asks for them. */
import { warm } from "../../python/client.ts";
import { kitOf } from "./kits.ts";

export async function getReady(block: HTMLElement) {
  const { runtime, page } = await kitOf(block);
  warm(runtime, page.blocks[0].packages);
  await import("../program.ts");
  warm(runtime, page.blocks.flatMap(({ packages }) => packages));
}
