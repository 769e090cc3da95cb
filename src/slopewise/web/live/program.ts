/** A live block: edit a snippet or a piece of one, run it, and see its output and its pictures. */
import { type Point, shortNumber } from "../chart.ts";
import { find } from "../dom.ts";
import type { Ending, WantedChart, Watch } from "../python/messages.ts";
import { type Curve, showCurve } from "./results/curve.ts";
import { editsOf } from "./running/above.ts";
import { mountEditable } from "./running/editable.ts";
import { type PageKit, partOf } from "./running/kits.ts";
import {
  aboutChanges,
  explained,
  type Message,
  OVERFLOW,
  overflowed,
  usedChanges,
} from "./running/messages.ts";
import { type Part, rendered } from "./results/parts.ts";

type Trend = "overflowed" | "grew" | "level" | "";
type Found = Curve & { trend: Trend; drawn: Point[][][] };

const TRENDS: Record<Trend, string> = {
  overflowed: OVERFLOW,
  grew: "The loss grew.",
  level: "Finished, but the loss ended where it began.",
  "": "Finished.",
};

function inWords(label: string, points: Point[], dots: boolean) {
  if (!points.length) return `Nothing to draw for ${label}.`;
  const [first, last] = [points[0], points.at(-1)!].map((at) => at.map((n) => shortNumber(n)).join(", "));
  return dots ? `${label}: ${points.length} points.` : `${label}: from (${first}) to (${last}).`;
}

function chartPart({ x, y, series }: WantedChart, drawn: Point[][]): Part {
  const alt = series.map(({ label, dots }, n) => inWords(label, drawn[n], dots)).join(" ");
  const firstLine = series.findIndex(({ dots }) => !dots);
  const coloured = series.map(({ label, dots }, n) => {
    const nth = dots ? n : n - firstLine;
    const colour = nth ? `--c${2 + nth % 3}` : dots ? "--c0" : "--c1";
    return { label, dots, dashed: !dots && nth > 0, points: drawn[n], colour };
  });
  const lost = series.filter((_, n) => !drawn[n].length).map(({ label }) => inWords(label, [], false));
  return { chart: { x, y, alt, series: coloured }, caption: ["Drawn from this run.", ...lost].join(" ") };
}

/** Where the author has another cause for the lesson's own code, the course's usual advice is not given. */
function status(ending: Ending<Found>, { explanation }: Watch, kit: PageKit, isUnedited: boolean): Message {
  const trend = ending.found?.trend ?? "";
  const overflows = ending.cause === "OverflowError" || (trend === "overflowed" && !ending.traceback);
  if (explanation && isUnedited) return [explanation];
  if (ending.stopped_above !== null || (ending.cause && !overflows)) return explained(ending, kit);
  const what = TRENDS[overflows ? "overflowed" : trend];
  return (overflows || trend === "grew") && !explanation ? overflowed(kit, what) : [what];
}

export function mount(block: HTMLElement) {
  const place = find(".curve", block);
  mountEditable<Found>(block, {
    kind: "run",
    conclude(ending, kit, code) {
      const { watch, code: original } = partOf(kit, block);
      const found = ending.stopped_above === null ? ending.found : null;
      if (watch!.curve) showCurve(place, found, watch!, Boolean(ending.cause));
      else place.replaceChildren();
      if (found && !ending.cause) {
        place.prepend(...rendered(watch!.charts.map((each, n) => chartPart(each, found.drawn[n]))));
      }
      const usesChanges = ending.changed_above.length > 0;
      const unused = block.dataset.component === "program" && !usesChanges ? editsOf(block).above : {};
      return [
        ...status(ending, watch!, kit, code === original.trimEnd() && !usesChanges),
        ...usedChanges(ending),
        ...aboutChanges("This is a whole file, so it did not use your changes above.", Object.keys(unused)),
      ];
    },
  });
}
