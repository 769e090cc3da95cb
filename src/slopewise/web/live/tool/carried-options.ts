/** Carries a tool's choices across an edit of its pasted text. */
import type { Options } from "../results/parts.ts";

/** How many lines at the start of two texts are the same. */
function commonStart(one: string[], other: string[]) {
  const differing = one.findIndex((line, index) => line !== other[index]);
  return differing < 0 ? one.length : differing;
}

/** The numbers in a list such as "3,7-9", as far as the text's last line. */
function numbersIn(list: string, last: number) {
  return [...list.matchAll(/(\d+)(?:\s*[-–]\s*(\d+))?/g)].flatMap(([, from, to = from]) => {
    const [low, high] = [Number(from), Number(to)].sort((a, b) => a - b);
    return Array.from({ length: Math.min(high, last) - low + 1 }, (_, n) => low + n);
  });
}

/** Text that has no line in common with the last is another table, and starts with no choices. */
export function afterEdit(
  options: Options,
  lineOptions: string[],
  oldText: string,
  newText: string,
): Options {
  const [before, after] = [oldText, newText].map((text) => text.split(/\r?\n/));
  const start = commonStart(before, after);
  const end = commonStart(before.slice(start).reverse(), after.slice(start).reverse());
  const changed = before.slice(start, before.length - end);
  const written = after.slice(start, after.length - end);
  if (!before.slice(0, start).concat(before.slice(before.length - end)).some(Boolean)) return {};

  function moved(line: number) {
    if (line <= start) return [line];
    if (line > before.length - end) return [line + after.length - before.length];
    const isEditedInPlace = changed.length === 1 && written.length === 1;
    return isEditedInPlace ? [line] : [];
  }

  const carried = { ...options };
  for (const name of lineOptions.filter((name) => options[name])) {
    carried[name] = numbersIn(options[name], before.length).flatMap(moved).join(",");
  }
  return carried;
}
