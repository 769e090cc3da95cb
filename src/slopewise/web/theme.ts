/** Mends what Material's own markup gets wrong for a screen reader. */
import { all, find } from "./dom.ts";

export function mendTheme() {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  // Material adds each copy button later, inside a landmark of its own.
  const demote = () => all("nav.md-code__nav:not([role])").forEach((holder) => holder.role = "none");
  new MutationObserver(demote).observe(find("article"), { childList: true, subtree: true });
  demote();
}
