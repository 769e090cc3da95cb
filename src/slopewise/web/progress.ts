/** Ticks for finished exercises and lessons, and hints that stay within reach once they are opened. */
import { all, find, make } from "./dom.ts";
import { isUnsaved, load, siteAddress, update, watch } from "./store.ts";
import { type Version, withPass, withVersions } from "./work/entry.ts";
import { warnIfUnsaved } from "./work/unsaved.ts";

const EXERCISE = "[data-component=exercise], .exercise .question";
const finished = document.querySelector<HTMLInputElement>(".finished input");

/** A lesson's name is its address within the site. */
const nameOf = (address: string) =>
  address.replace(/[?#].*/, "").replace(/\/index\.html$/, "/").replace(siteAddress("."), "");
const thisPage = nameOf(location.href);

/** The first release kept a tick under the address as it was typed. */
const firstReleaseName = (lesson: string) => `${lesson}index.html`;

export const isDone = (lesson: string) => load(lesson).done ?? load(firstReleaseName(lesson)).done ?? false;

function tick(place: Element | null | undefined, done = false) {
  place?.querySelector(".ticked")?.remove();
  if (done) place?.append(make("span", { className: "ticked", role: "img", ariaLabel: "finished" }, "✓"));
}

function tickExercise(block: HTMLElement) {
  const { done = false } = load(block.dataset.live!);
  const box = block.closest(".exercise");
  block.toggleAttribute("data-done", done);
  if (!box) return;
  // A box may hold more than one block.
  const ticked = box.querySelector("[data-done]") !== null;
  box.classList.toggle("done", ticked);
  tick(box.querySelector(".admonition-title"), ticked);
}

/** Each lesson's line in the menu, and in the home page's lists. */
function lessonLines(): [Element, string][] {
  const menu = all<HTMLAnchorElement>(".md-nav--primary a.md-nav__link:not([href*='#'])");
  const lists = thisPage === "" ? all<HTMLAnchorElement>("article li a:first-child") : [];
  return [...menu, ...lists].map((
    link,
  ) => [menu.includes(link) ? link : link.parentElement!, nameOf(link.href)]);
}

/** In a list of the whole course: how many lessons are finished, and the first that is not. */
function showCourse(course: HTMLElement) {
  const lessons = all<HTMLAnchorElement>("li a:first-child", course);
  const left = lessons.filter((link) => !isDone(nameOf(link.href)));
  const finishedCount = lessons.length - left.length;
  const line = find(".progress", course);
  line.replaceChildren(make("strong", {}, `${finishedCount} of ${lessons.length} finished`));
  if (!left.length) return;
  const text = `${finishedCount ? "Carry on" : "Start"}: ${left[0].textContent}`;
  line.append(make("a", { href: left[0].href, className: "md-button md-button--primary" }, text));
}

function tickLessons() {
  for (const [line, lesson] of lessonLines()) tick(line, isDone(lesson));
  all(".course").forEach(showCourse);
}

function finishLesson(done: boolean) {
  update(thisPage, (entry) => ({ ...entry, done }));
  // The reminder leads to another page, which would lose what is only in this one's memory.
  if (!done || isUnsaved(thisPage)) return;
  import("./work/reminder.ts").then(({ remindToSave }) => remindToSave(find(".finished"))).catch(() => {});
}

export const isExercise = (block: HTMLElement) => block.matches(EXERCISE);

/** What a reader has checked is worth keeping, right or not. */
export function recordAttempt(block: HTMLElement, checked: Version) {
  if (checked.text.trim()) update(block.dataset.live!, (entry) => withVersions(entry, [checked]));
}

export function recordPass(block: HTMLElement, checked: Version) {
  update(block.dataset.live!, (entry) => withPass(entry, checked));
  if (finished && isExercise(block) && all(EXERCISE).every((other) => load(other.dataset.live!).done)) {
    finishLesson(true);
  }
}

function showTicks() {
  all(EXERCISE).forEach(tickExercise);
  tickLessons();
  if (finished) finished.checked = isDone(thisPage);
}

/** An entry changes at every keystroke, and its tick seldom does. */
function watchTick(name: string) {
  let shown = load(name).done;
  watch(name, () => {
    const { done } = load(name);
    if (done !== shown) showTicks();
    shown = done;
  });
}

export function showProgress() {
  showTicks();
  const exercises = all(EXERCISE).map((block) => block.dataset.live!);
  const lessons = [thisPage, ...lessonLines().map(([, lesson]) => lesson)];
  new Set([...exercises, ...lessons, ...lessons.map(firstReleaseName)]).forEach(watchTick);
  if (finished) watch(thisPage, () => warnIfUnsaved(thisPage, find(".finished")));
  finished?.addEventListener("change", () => finishLesson(finished.checked));
  // Not on "toggle", since printing opens every hint too.
  for (const title of all(".exercise summary")) {
    title.addEventListener("click", () => title.parentElement!.classList.add("seen"));
  }
}
