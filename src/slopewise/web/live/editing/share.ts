/** Gives out a link to a block's code and inputs, and shows what such a link holds. That is only ever text. */
import { all, button, find, make } from "../../dom.ts";
import { labelsOf } from "../widget/input-labels.ts";
import { fragmentFor, readFragment, type Shared } from "./link.ts";

/** What a link holds, in words. */
function contentsOf({ code, inputs }: Shared) {
  if (inputs === undefined) return "code";
  return code === undefined ? "inputs" : "inputs and code";
}

/** A link is on show only while it holds what is in the block. */
export function withdrawLink(block: HTMLElement) {
  block.querySelector(".offered-link")?.remove();
}

export async function offerLink(block: HTMLElement, shared: Shared) {
  const said = make("span", { role: "alert" });
  const offer = make("div", { className: "offered-link" }, said);
  withdrawLink(block);
  find(".notice", block).append(offer);
  try {
    const value = location.href.replace(/[?#].*/, "") + await fragmentFor(block.dataset.live!, shared);
    const ariaLabel = shared.code === undefined ? "Link to these inputs" : "Link to this code";
    const field = make("input", { value, readOnly: true, ariaLabel });
    offer.append(field);
    field.focus();
    field.select();
    const holds = `It holds the ${contentsOf(shared)} that you see now.`;
    said.textContent = `Copy this link, and send it. ${holds}`;
    // Where the browser refuses, the link is there to be copied by hand.
    navigator.clipboard?.writeText(value).then(() => said.textContent = `Link copied. ${holds}`, () => {});
  } catch (error) {
    said.textContent = (error as Error).message;
    offer.scrollIntoView({ block: "nearest" });
  }
}

/** Opens whatever hides a part of the block, or its buttons. */
function unfold(block: HTMLElement, part: HTMLElement) {
  for (const box of all("details").filter((box) => box.contains(part))) {
    box.setAttribute("open", "");
    box.classList.add("seen"); // or an answer would wait for its hints
  }
  block.closest(".after-answer")?.previousElementSibling?.classList.add("answered");
  block.classList.remove("held");
}

function close() {
  document.querySelector(".shared")?.remove();
}

function show(before: Element, message: string, ...parts: Node[]) {
  const properties = { className: "shared", role: "group", ariaLabel: "Shared work", tabIndex: -1 };
  const panel = make("div", properties, make("p", { role: "alert" }, message), ...parts);
  close();
  before.before(panel);
  panel.scrollIntoView();
  panel.focus({ preventScroll: true });
}

async function viewsOf({ code, inputs }: Shared, block?: HTMLElement) {
  const { textView } = await import("../../work/version-view.ts");
  const views = [];
  if (inputs !== undefined) views.push(textView({ kind: "inputs", text: inputs }, block && labelsOf(block)));
  if (code !== undefined) views.push(textView({ kind: "code", text: code }));
  return views;
}

export async function openLink(mount: (block: HTMLElement) => Promise<unknown>) {
  const top = find("article > *:not(.shared)");
  const shared = await readFragment(location.hash).catch((error) => show(top, error.message));
  if (!shared) return;
  const place = shared.inputs === undefined ? ".highlight" : ".panels";
  const block = all(".live").find((block) =>
    block.dataset.live === shared.name && block.querySelector(place)
  );
  const views = await viewsOf(shared, block);
  if (!block) {
    return show(
      top,
      "This link is for something that this page does not have. Here is what it holds.",
      ...views,
    );
  }
  unfold(block, find(place, block));
  await mount(block);
  const leave = () => {
    close();
    history.replaceState(history.state, "", location.pathname + location.search);
    find(place, block).querySelector<HTMLElement>("canvas, [name], [role=textbox]")?.focus();
  };
  const take = button(
    shared.inputs === undefined ? "Put it in my editor" : `Use these ${contentsOf(shared)}`,
    () => {
      block.dispatchEvent(new CustomEvent("take", { detail: shared }));
      leave();
    },
  );
  take.disabled = !block.classList.contains("ready");
  const message = `Someone shared their ${contentsOf(shared)}. ` +
    "Nothing has been run, and your own work is below, unchanged.";
  show(find(place, block), message, make("p", {}, take, " ", button("Close", leave)), ...views);
}
