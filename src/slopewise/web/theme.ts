/** Mends what Material's own markup gets wrong for a screen reader or a keyboard. */
import { all, find } from "./dom.ts";

export function mendTheme() {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  // Material adds these later: a landmark round each copy button, and a scrolling box round each table.
  const mend = () => {
    for (const holder of all("nav.md-code__nav:not([role])")) holder.role = "none";
    for (const box of all(".md-typeset__scrollwrap:not([tabindex])")) box.tabIndex = 0;
  };
  new MutationObserver(mend).observe(find("article"), { childList: true, subtree: true });
  mend();
}
