/** Shows a term's meaning on hover, on focus, or on a tap, which then does not leave the page. */
import { computePosition, flip, shift } from "@floating-ui/dom";
import { all, make } from "./dom.ts";

const bubble = make("div", { className: "meaning", id: "meaning", role: "tooltip", hidden: true });
let tapped = false;
let shown: HTMLAnchorElement | undefined;

async function show(term: HTMLAnchorElement) {
  shown = term;
  const more = make("a", { href: term.href, tabIndex: -1 }, "More");
  bubble.replaceChildren(`${term.dataset.meaning} `, more);
  bubble.hidden = false;
  term.closest("article")!.append(bubble);
  const { x, y } = await computePosition(term, bubble, { middleware: [flip(), shift({ padding: 8 })] });
  bubble.style.translate = `${x}px ${y}px`;
}

function hide(event: Event) {
  if (!bubble.contains((event as FocusEvent).relatedTarget as Node)) bubble.hidden = true;
}

export function explainTerms() {
  for (const term of all<HTMLAnchorElement>("a[data-meaning]")) {
    term.ariaDescription = term.dataset.meaning!;
    term.onpointerenter = term.onfocus = () => show(term);
    term.onpointerleave = (event) => event.pointerType === "touch" || term !== shown || hide(event);
    term.onblur = (event) => term !== shown || hide(event);
    term.onclick = (event) => tapped && event.preventDefault();
  }
  bubble.onpointerleave = (event) => event.pointerType === "touch" || hide(event);
  addEventListener("pointerdown", (event) => {
    tapped = event.pointerType === "touch";
    if (!(event.target as Element).closest("a[data-meaning], .meaning")) hide(event);
  });
  addEventListener("keydown", (event) => {
    tapped = false;
    if (event.key === "Escape") hide(event);
  });
}
