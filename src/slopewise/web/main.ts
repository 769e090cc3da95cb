/** The one script that every page loads. Anything large waits until its block comes into view. */
import { all, find } from "./dom.ts";
import { labelOutputs } from "./live/running/above.ts";
import { useOfflineCopy } from "./offline/visit.ts";
import { showProgress } from "./progress.ts";
import { mountQuestions } from "./questions.ts";
import { load, watch } from "./store.ts";
import { explainTerms } from "./terms.ts";
import { mendTheme } from "./theme.ts";
import { keepEarlyWords } from "./work/early-words.ts";
import { warnIfBlocked } from "./work/unsaved.ts";

type Component = { mount(block: HTMLElement): void | Promise<void> };

const COMPONENTS: Record<string, () => Promise<Component>> = {
  program: () => import("./live/program.ts"),
  piece: () => import("./live/program.ts"),
  widget: () => import("./live/widget/widget.ts"),
  exercise: () => import("./live/exercise.ts"),
  tool: () => import("./live/tool/tool.ts"),
  work: () => import("./work/page.ts"),
  picture: () => import("./picture.ts"),
  offline: () => import("./offline/keep.ts"),
  class: () => import("./work/class.ts"),
};

function mountWhenWanted(block: HTMLElement) {
  let mounting: Promise<void> | undefined;
  // A listing holds its editor's place in the Tab order, and hands over the focus.
  const listing = block.matches(".live") ? find(".highlight pre", block) : undefined;
  listing?.setAttribute("tabindex", "0");
  const start = async (component: Component) => {
    const focused = listing?.contains(document.activeElement);
    await component.mount(block);
    if (focused) find("[role=textbox]", block).focus({ preventScroll: true });
  };
  const mount = () =>
    mounting ??= COMPONENTS[block.dataset.component!]().then(start).then(
      () => block.classList.add("ready"),
      () =>
        find("[role=status], .now", block).replaceChildren(
          "This part did not load. Reload the page to try again.",
        ),
    );
  const entry = listing && load(block.dataset.live!);
  if (entry?.current) block.closest("details")?.setAttribute("open", "");
  if (listing) watch(block.dataset.live!, () => load(block.dataset.live!).current && mount());
  if (block.dataset.component !== "piece" || entry?.current || entry?.history.length) {
    new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && mount(), {
      rootMargin: "300px",
    }).observe(block);
  }
  listing?.addEventListener("keyup", mount);
  listing?.addEventListener("click", async ({ clientX: x, clientY: y }) => {
    if (!getSelection()?.isCollapsed) return; // the reader is copying
    await mount();
    block.querySelector(".cm-editor")?.dispatchEvent(new CustomEvent("touched", { detail: { x, y } }));
  });
  // A press that comes before its code is not lost.
  block.addEventListener("click", async ({ target }) => {
    if (block.classList.contains("ready") || !(target instanceof HTMLButtonElement)) return;
    if (target.closest(".question")) return;
    await mount();
    if (block.classList.contains("ready")) target.click();
  });
  return mount;
}

function openSharedCode() {
  if (!location.hash.startsWith("#share/")) return;
  import("./live/editing/share.ts").then(({ openLink }) => openLink((block) => mounts.get(block)!()));
}

/** A reader who has answered a question or moved a picture is likely to press Run soon. */
function fetchPythonOnceTheyAct() {
  const [blocks, done] = [all(".live"), new AbortController()];
  const savesData = () => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const act = ({ target }: Event) => {
    const acted = (target as Element).closest(":is(.question, .picture) :is(button, input)");
    if (!acted || !blocks.length || savesData()) return;
    done.abort();
    import("./live/running/ahead.ts").then(({ getReady }) => getReady(blocks[0])).catch(() => {});
  };
  for (const type of ["click", "input"]) addEventListener(type, act, { signal: done.signal });
}

mendTheme();
useOfflineCopy();
explainTerms();
warnIfBlocked();
showProgress();
mountQuestions();
labelOutputs();
all("[data-component=widget]").forEach(keepEarlyWords);
const mounts = new Map(all("[data-component]").map((block) => [block, mountWhenWanted(block)]));
openSharedCode();
addEventListener("hashchange", openSharedCode);
fetchPythonOnceTheyAct();
