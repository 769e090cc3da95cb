/** Shows the parts that a tool's snippet printed. All of their text stays text. */
import { type Chart, chart } from "../chart.ts";
import { make } from "../dom.ts";

export type Part = {
  heading?: string;
  text?: string;
  announce?: boolean;
  answer?: string;
  refusal?: string;
  table?: string[][];
  chart?: Chart;
  code?: string;
  download?: string;
  content?: string;
  option?: string;
  label?: string;
  values?: string[];
  value?: string;
};
type Choose = (option: string, value: string) => void;

function control({ option, label, values, value }: Part, choose: Choose) {
  const choices = values?.map((text) => make("option", { value: text }, text));
  const input = choices ? make("select", {}, ...choices) : make("input", { enterKeyHint: "go" });
  Object.assign(input, { name: option, value, onchange: () => choose(option!, input.value) });
  return make("label", { className: "choice" }, make("span", {}, label!), input);
}

function table([headings, ...rows]: string[][]) {
  const row = (tag: "th" | "td", cells: string[]) =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const body = make("tbody", {}, ...rows.map((cells) => row("td", cells)));
  const whole = make("table", { className: "values" }, make("thead", {}, row("th", headings)), body);
  return make("figure", {}, make("div", { className: "scrolls", tabIndex: 0 }, whole));
}

function element(part: Part, choose: Choose): Node | string {
  if (part.option) return control(part, choose);
  if (part.heading) return make("h2", {}, part.heading);
  if (part.table) return table(part.table);
  if (part.chart) return make("figure", {}, chart(part.chart), make("figcaption", {}, part.chart.alt));
  if (part.code) return make("pre", {}, make("code", { tabIndex: 0 }, part.code));
  if (part.download) {
    const href = URL.createObjectURL(new Blob([part.content!]));
    return make("a", { className: "md-button", href, download: part.download }, `Download ${part.download}`);
  }
  return part.refusal
    ? ""
    : make("p", { className: part.answer ? "formula" : "" }, part.answer ?? part.text!);
}

export function showReport(place: HTMLElement, parts: Part[], choose: Choose) {
  const focused = place.contains(document.activeElement) && document.activeElement!.getAttribute("name");
  for (const link of place.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  place.replaceChildren(...parts.map((part) => element(part, choose)));
  if (focused) place.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}
