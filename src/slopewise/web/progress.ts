/** Ticks for finished exercises and lessons, and hints that stay within reach once they are opened. */
import { all, make } from "./dom.ts";
import { load, save, siteAddress } from "./store.ts";

const EXERCISE = "[data-component=exercise]";
const finished = document.querySelector<HTMLInputElement>(".finished input");

/** A lesson's name is its address within the site. */
const nameOf = (address: string) => address.replace(/[?#].*/, "").replace(siteAddress("."), "");

function tick(place: Element | null | undefined, done = false) {
  place?.querySelector(".ticked")?.remove();
  if (done) place?.append(make("span", { className: "ticked", role: "img", ariaLabel: "finished" }, "✓"));
}

function tickExercise(block: HTMLElement) {
  const box = block.closest(".exercise");
  block.dataset.done = "";
  box?.classList.add("done");
  tick(box?.querySelector(".admonition-title"), true);
}

function tickLessons() {
  for (const link of all<HTMLAnchorElement>(".md-nav--primary a.md-nav__link:not([href*='#'])")) {
    tick(link, load(nameOf(link.href)).done);
  }
}

function finishLesson(done: boolean) {
  finished!.checked = done;
  save(nameOf(location.href), { done });
  tickLessons();
}

export function finishExercise(block: HTMLElement) {
  save(block.dataset.live!, { done: true });
  tickExercise(block);
  if (finished && all(EXERCISE).every((other) => "done" in other.dataset)) finishLesson(true);
}

export function showProgress() {
  all(EXERCISE).filter((block) => load(block.dataset.live!).done).forEach(tickExercise);
  for (const hint of all(".exercise details")) {
    hint.addEventListener("toggle", () => hint.classList.add("seen"));
  }
  tickLessons();
  if (!finished) return;
  finished.checked = load(nameOf(location.href)).done ?? false;
  finished.onchange = () => finishLesson(finished.checked);
}
