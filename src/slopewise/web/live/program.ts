/** A live block: edit a snippet or a piece of one, run it, and see its output and its pictures. */
import { chart, type Point, shortNumber } from "../chart.ts";
import { find, make } from "../dom.ts";
import type { Ending, WantedChart, Watch } from "../python/messages.ts";
import { type Curve, showCurve } from "./curve.ts";
import { mountEditable } from "./editable.ts";
import { type PageKit, partOf } from "./kits.ts";
import { explained, type Message, OVERFLOW, overflowed } from "./messages.ts";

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

function figure({ x, y, series }: WantedChart, drawn: Point[][]) {
  const alt = series.map(({ label, dots }, n) => inWords(label, drawn[n], dots)).join(" ");
  const firstLine = series.findIndex(({ dots }) => !dots);
  const coloured = series.map(({ label, dots }, n) => {
    const nth = dots ? n : n - firstLine;
    const colour = nth ? `--c${2 + nth % 3}` : dots ? "--c0" : "--c1";
    return { label, dots, dashed: !dots && nth > 0, points: drawn[n], colour };
  });
  const lost = series.filter((_, n) => !drawn[n].length).map(({ label }) => inWords(label, [], false));
  const caption = make("figcaption", {}, ["Drawn from this run.", ...lost].join(" "));
  return make("figure", {}, chart({ x, y, alt, series: coloured }), caption);
}

/** Where the author has another cause for the lesson's own code, the course's usual advice is not given. */
function status(ending: Ending<Found>, { explanation }: Watch, kit: PageKit, isUnedited: boolean): Message {
  const trend = ending.found?.trend ?? "";
  const overflows = ending.cause === "OverflowError" || (trend === "overflowed" && !ending.traceback);
  if (explanation && isUnedited && (trend || ending.cause)) return [explanation];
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
        place.prepend(...watch!.charts.map((each, n) => figure(each, found.drawn[n])));
      }
      return status(ending, watch!, kit, code === original.trimEnd() && !ending.changed_above.length);
    },
  });
}
