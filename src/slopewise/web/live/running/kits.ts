/** What the build attached for a page's blocks: one file, which is fetched once. */
import { download, type Runtime } from "../../python/downloads.ts";
import { Halted } from "../../python/halted.ts";
import type { PageProgram } from "../../python/messages.ts";
import { siteAddress } from "../../store.ts";
import type { Values } from "../../work/input-values.ts";
import type { Help } from "./messages.ts";

type Common = Help & { runtime: Runtime };
export type ToolKit = Common & { packages: string[]; main: string; files: Record<string, string> };
export type PageKit = Common & {
  page: PageProgram;
  widgets: Record<number, { examples: Record<string, Values>; address: boolean }>;
};
export type Kit = ToolKit | PageKit;

const kits = new Map<string, Promise<Kit>>();

export function kitOf<Wanted extends Kit = PageKit>(block: HTMLElement) {
  const address = block.dataset.kit!;
  const fetched = kits.get(address) ?? download(address).then(async (file) => {
    const kit = JSON.parse(await file.text());
    kit.runtime.folder = siteAddress(kit.runtime.folder);
    return kit;
  }).catch(() => {
    kits.delete(address);
    throw new Halted("download");
  });
  kits.set(address, fetched);
  return fetched as Promise<Wanted>;
}

export const numberOf = (block: HTMLElement) => Number(block.dataset.block);
export const partOf = (kit: PageKit, block: HTMLElement) => kit.page.blocks[numberOf(block)];
export const packagesOf = (kit: Kit, block: HTMLElement) =>
  ("page" in kit ? partOf(kit, block) : kit).packages;
