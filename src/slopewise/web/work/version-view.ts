/** One version, to read: its date, whether it passed, and its text. All of it stays text. */
import { make } from "../dom.ts";
import type { Version } from "./entry.ts";
import { inputsIn, isPoints, isStrokes } from "./input-values.ts";

/** What the page calls each of a widget's inputs. */
export type Labels = Record<string, string>;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const SKETCH_SIZE = 100;

export const inWords = (date: string) => DATE.format(new Date(date));

/** A small picture of lines through places from 0 to 1. A line with one place is a dot. */
function sketch(description: string, ...layers: { lines: number[][][]; className: string }[]) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", `0 0 ${SKETCH_SIZE} ${SKETCH_SIZE}`);
  svg.setAttribute("aria-hidden", "true");
  for (const { lines, className } of layers) {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    const scaled = lines.map((line) => line.flat().map((place) => place * SKETCH_SIZE));
    path.setAttribute("d", scaled.map((line) => `M${line.join(" ")}h0`).join(""));
    path.setAttribute("class", className);
  }
  return make("span", { className: "sketch", role: "img", ariaLabel: description }, svg);
}

function inputView(value: unknown): Node | string {
  if (value === null || value === "" || (Array.isArray(value) && !value.length)) return "(empty)";
  if (isStrokes(value)) return sketch("A drawing", { lines: value, className: "strokes" });
  if (!isPoints(value)) return String(value);
  const [dots, squares] = [0, 1].map((group) =>
    value.filter((point) => point[2] === group).map(([x, y]) => [[(x + 1) / 2, (1 - y) / 2]])
  );
  const layers = [{ lines: dots, className: "dots" }, { lines: squares, className: "squares" }];
  return sketch(`Points: ${value.length}`, ...layers);
}

export function textView({ kind, text }: Version, labels: Labels = {}): HTMLElement {
  const inputs = kind === "inputs" ? inputsIn(text) : undefined;
  // The keyboard must be able to scroll a long one.
  const properties = { className: "version-text", tabIndex: 0 };
  if (!inputs) return make("pre", properties, text);
  const rows = Object.entries(inputs).map(([name, value]) => {
    const label = Object.hasOwn(labels, name) ? labels[name] : name;
    return make("div", {}, make("b", {}, `${label}: `), inputView(value));
  });
  return make("div", properties, ...rows);
}

export function versionView(version: Version, remark: string, labels?: Labels): HTMLElement {
  const date = version.passed ?? version.date;
  const when = date ? make("time", { dateTime: date }, inWords(date)) : make("span", {}, "No date");
  const heading = make("div", { className: "version-heading" }, when);
  const pass = version.helped ? "Passed after the answer was shown" : "Passed";
  if (version.passed) heading.append(" ", make("b", { className: "passed" }, pass));
  if (version.unchecked) heading.append(" ", make("span", {}, "Not checked"));
  if (remark) heading.append(" ", make("b", {}, remark));
  const properties = { className: "version", role: "group", ariaLabel: heading.textContent };
  return make("div", properties, heading, textView(version, labels));
}
