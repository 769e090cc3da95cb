/** The one form of every result: a list of parts. All of their text stays text. */
import { type Chart, chart } from "../../chart.ts";
import { button, make } from "../../dom.ts";

export type Options = Record<string, string>;
/** A button, or an item of a menu. Choosing it gives these options their new values. */
export type Choice = { label: string; value: string; set: Options };
type Sheet = {
  columns: { name: string; role: string }[];
  rows: { line: number; cells: string[]; why: string; button?: Choice }[];
};
export type Part = {
  heading?: string;
  text?: string;
  /** Text in which backticks make code. */
  prose?: string;
  /** Lines whose spaces matter. */
  columns?: string;
  changes?: { is_added: boolean; code: string }[];
  words?: string[];
  /** Numbers from 0 to 1. */
  bars?: Record<string, number>;
  pixels?: number[][];
  is_verdict?: boolean;
  /** Whether it stays in view, beside the buttons. */
  in_summary?: boolean;
  announce?: boolean;
  answer?: string;
  refusal?: string;
  buttons?: Choice[];
  table?: string[][];
  sheet?: Sheet;
  chart?: Chart;
  /** A chart's, in place of its text alternative. */
  caption?: string;
  code?: string;
  download?: string;
  content?: string;
  /** A box to type in, or with `values` or `items`, a menu. */
  option?: string;
  label?: string;
  values?: string[];
  items?: Choice[];
  value?: string;
  /** The options whose values are line numbers, which must follow their lines when the text is edited. */
  line_options?: string[];
};
type Choose = (changes: Options) => void;

export const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

export function buttons(choices: Choice[] = [], choose: Choose) {
  return choices.map(({ label, set }) => button(capitalised(label), () => choose(set)));
}

function control({ option, label, values, items, value }: Part, choose: Choose) {
  const offered = items ?? values?.map((text) => ({ label: text, value: text, set: { [option!]: text } }));
  const input = offered
    ? make("select", {}, ...offered.map(({ label, value }) => make("option", { value }, label)))
    : make("input", { enterKeyHint: "go" });
  const chosen = () => offered?.find((item) => item.value === input.value)?.set ?? { [option!]: input.value };
  Object.assign(input, { name: option, value, onchange: () => choose(chosen()) });
  return make("label", { className: "choice" }, make("span", {}, label!), input);
}

function table(headings: HTMLElement[], rows: HTMLElement[]) {
  const head = make("thead", {}, make("tr", {}, ...headings));
  const whole = make("table", { className: "values" }, head, make("tbody", {}, ...rows));
  return make("figure", {}, make("div", { className: "scrolls", tabIndex: 0 }, whole));
}

const cells = (tag: "th" | "td", texts: string[]) => texts.map((text) => make(tag, {}, text));

function sheet({ columns, rows }: Sheet, choose: Choose) {
  const className = (column: number) => columns[column].role ? "chosen" : "unused";
  const headings = columns.map(({ name, role }, n) =>
    make("th", { className: className(n) }, role ? `${role}: ${name}` : name)
  );
  const body = rows.map(({ line, cells, why, button }) => {
    const presses = buttons(button ? [button] : [], choose);
    for (const press of presses) {
      press.name = `line ${line}`;
      press.setAttribute("aria-label", `${press.textContent} line ${line}`);
    }
    const values = cells.map((text, n) => make("td", { className: className(n) }, text));
    // The button comes first, where a wide table cannot push it out of sight.
    const start = [make("td", {}, ...presses), make("td", {}, String(line))];
    const end = make("td", { className: "why" }, why && `Skipped: ${why}`);
    return make("tr", { className: why && "skipped" }, ...start, ...values, end);
  });
  return table([...cells("th", ["change", "line"]), ...headings, make("th", {}, "note")], body);
}

function changes(lines: NonNullable<Part["changes"]>) {
  const marked = lines.map(({ is_added, code }) =>
    make(is_added ? "ins" : "del", {}, make("span", { className: "line" }, code))
  );
  return make("div", { className: "changes" }, make("pre", {}, make("code", {}, ...marked)));
}

function pixels(rows: number[][]) {
  const grid = make("div", { className: "pixels", role: "img", ariaLabel: "What the program sees" });
  grid.style.gridTemplateColumns = `repeat(${rows[0].length}, 1fr)`;
  for (const ink of rows.flat()) grid.appendChild(make("i")).style.opacity = String(ink);
  return grid;
}

function bar([label, value]: [string, number]) {
  return make("label", {}, label, make("meter", { value }), `${Math.round(100 * value)}%`);
}

function paragraph(part: Part, choose: Choose) {
  const words = part.prose?.split(/`([^`]+)`/).map((text, n) => n % 2 ? make("code", {}, text) : text);
  const className = part.answer ? "formula" : part.is_verdict ? "verdict" : "";
  return make("p", { className }, ...words ?? [part.answer ?? part.text!], ...buttons(part.buttons, choose));
}

function element(part: Part, choose: Choose): HTMLElement {
  if (part.option) return control(part, choose);
  if (part.heading) return make("h2", {}, part.heading);
  if (part.sheet) return sheet(part.sheet, choose);
  if (part.table) {
    const [headings, ...rows] = part.table;
    return table(cells("th", headings), rows.map((row) => make("tr", {}, ...cells("td", row))));
  }
  if (part.chart) {
    const caption = part.caption ?? part.chart.alt;
    return caption
      ? make("figure", {}, chart(part.chart), make("figcaption", {}, caption))
      : chart(part.chart);
  }
  if (part.code) return make("pre", {}, make("code", { tabIndex: 0 }, part.code));
  if (part.columns) return make("pre", { className: "columns" }, part.columns);
  if (part.changes) return changes(part.changes);
  if (part.words) {
    return make(
      "ul",
      { className: "words" },
      ...part.words.map((word) => make("li", {}, String(word))),
    );
  }
  if (part.bars) return make("div", { className: "bars" }, ...Object.entries(part.bars).map(bar));
  if (part.pixels) return pixels(part.pixels);
  if (part.download) {
    const href = URL.createObjectURL(new Blob([part.content!]));
    return make("a", { className: "md-button", href, download: part.download }, `Download ${part.download}`);
  }
  return paragraph(part, choose);
}

export function rendered(parts: Part[], choose: Choose = () => {}) {
  return parts.map((part) => element(part, choose));
}

/** The control that had the keyboard keeps it. */
export function showParts(place: HTMLElement, parts: Part[], choose?: Choose) {
  const focused = place.contains(document.activeElement) && document.activeElement!.getAttribute("name");
  for (const link of place.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  place.replaceChildren(...rendered(parts, choose));
  if (focused) place.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}
