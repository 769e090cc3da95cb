/** Questions. The build has written every reply, so this only picks one. */
import { all, find, make } from "./dom.ts";
import { isExercise, recordPass } from "./progress.ts";
import { load, update, watch } from "./store.ts";
import {
  type Entry,
  hasPassed,
  isSame,
  passedVersions,
  replaced,
  type Version,
  versionsOf,
  writtenNow,
} from "./work/entry.ts";
import { historyControl } from "./work/history-control.ts";
import { removesMost, Typing } from "./work/typing.ts";

/** As people type one: with any minus sign, a decimal comma, or its unit beside it. */
function numberIn(text: string) {
  const plain = text.normalize("NFKC").replace(/[−–—]/g, "-").replace(/[\s€$£]/g, "");
  const [, digits] = /^(?:\w+=)?([-+]?[\d.,]+(?:e[-+]?\d+)?)[^\d]*$/i.exec(plain) ?? [];
  if (!digits) return [];
  const grouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits) ? [digits.replaceAll(",", "")] : [];
  return [...grouped, digits.replace(",", ".")].map(Number).filter(Number.isFinite);
}

/** Within half of the last digit that the label shows. */
function matches(typed: number, label: string) {
  const places = label.split(".")[1]?.length ?? 0;
  return Math.abs(typed - numberIn(label)[0]) <= 0.5 / 10 ** places + 1e-12;
}

const answerIn = ({ current }: Entry) => current?.kind === "answer" ? current : undefined;

function mount(question: HTMLElement) {
  const [name, answer] = [question.dataset.live!, question.dataset.answer!];
  const [reply, field] = [find(".reply", question), question.querySelector("input")];
  const replies = new Map(all<HTMLTemplateElement>("template", question).map((t) => [t.dataset.for!, t]));
  const typing = new Typing(name);
  let shownAnswer: Version | undefined;

  /** Shows what the lesson holds back until the question is answered. */
  function release() {
    question.classList.add("answered");
    question.closest(".live")?.classList.remove("held");
  }

  function mark(label?: string) {
    question.classList.toggle("right", label === answer);
    for (const choice of all(".choice", question)) {
      choice.setAttribute("aria-pressed", String(choice.textContent === label));
    }
  }

  function show(label: string, opening = label === answer ? "Right." : "Not quite.") {
    const why = replies.get(label)?.content.cloneNode(true) ?? "Work through it again, one step at a time.";
    reply.replaceChildren(make("b", {}, opening), " ", why);
    release();
    mark(label);
  }

  function hideReply() {
    reply.replaceChildren();
    mark();
  }

  /** The choice or the likely mistake that the reader's answer stands for. */
  function labelOf(given: string) {
    if (!field) return given;
    const typed = numberIn(given);
    return [answer, ...replies.keys()].find((label) => typed.some((each) => matches(each, label))) ?? "";
  }

  function respond(given: string) {
    const version = writtenNow("answer", given);
    shownAnswer = version;
    show(labelOf(given));
    update(name, (entry) => replaced(entry, version));
    if (labelOf(given) === answer) recordPass(question, version);
  }

  function check() {
    if (!numberIn(field!.value).length) return reply.replaceChildren("Type one number, such as 2.5 or -3.");
    respond(field!.value);
    find(".give-up", question).hidden = question.classList.contains("right");
  }

  /** An answer that was checked goes into the history before the reader types over it. */
  function recordTyping() {
    const [before, text] = [shownAnswer, field!.value];
    shownAnswer = text ? { ...writtenNow("answer", text), unchecked: true } : undefined;
    hideReply();
    typing.record(shownAnswer, undefined, !before?.unchecked || removesMost(before.text, text));
  }

  function giveUp() {
    show(answer, `The answer is ${answer}.`);
    update(name, (entry) => ({ ...entry, answerSeen: true }));
  }

  function showStored() {
    const given = answerIn(load(name));
    if (isSame(given, shownAnswer) && given?.unchecked === shownAnswer?.unchecked) return;
    shownAnswer = given;
    if (field) field.value = given?.text ?? "";
    if (given && !given.unchecked && (field || replies.has(given.text))) show(labelOf(given.text));
    else hideReply();
  }

  function noteOnTick(entry: Entry) {
    const given = answerIn(entry);
    const isRight = given?.unchecked ? hasPassed(entry, given) : labelOf(given?.text ?? "") === answer;
    if (!entry.done || !isExercise(question) || isRight) return "";
    const [passed] = passedVersions(entry);
    return passed ? "The tick is for an earlier answer." : "The tick is from an earlier visit.";
  }

  for (const choice of all(".choice", question)) choice.onclick = () => respond(choice.textContent);
  if (field) {
    find(".check", question).onclick = check;
    field.oninput = recordTyping;
    field.onkeydown = ({ key }) => key === "Enter" && check() || undefined;
    find(".give-up", question).onclick = giveUp;
    if (field.value) recordTyping(); // a reader can be quicker than this script's download
  }

  if (versionsOf(load(name)).some(({ kind, unchecked }) => kind === "answer" && !unchecked)) release();
  showStored();
  watch(name, showStored);
  question.append(historyControl(name, {
    kind: "answer",
    note: noteOnTick,
    restore: (version) => update(name, (entry) => replaced(entry, version)),
    focus: () => find("input, .choice", question).focus(),
  }));
  // From when this question was an exercise with an editor.
  const code = versionsOf(load(name)).find(({ kind }) => kind === "code");
  if (code) question.append(make("p", {}, "You wrote before:"), make("pre", {}, code.text));
}

export function mountQuestions() {
  all(".question").forEach(mount);
}
