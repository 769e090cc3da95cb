/** What a widget's function gives back, as parts. */
import { type Chart, type Point, shortNumber } from "../../chart.ts";
import type { Part } from "./parts.ts";
import type { Overlay } from "../widget/surface.ts";

type Curves = { x: string; y: string; log?: boolean; lines: Record<string, Point[]> };
export type Frame = Overlay & Pick<Part, "words" | "bars" | "pixels"> & { say?: string; chart?: Curves };

function chartOf({ x, y, log, lines }: Curves): Chart {
  const series = Object.entries(lines).map(([label, points], n) => (
    { label, points, colour: `--c${2 + n % 3}`, dashed: n > 0 }
  ));
  const ends = series.filter(({ points }) => points.length)
    .map(({ label, points }) => `${label}: the ${y} ends at ${shortNumber(points.at(-1)![1])}.`);
  return { x, y, log, series, alt: ends.join(" ") };
}

export function partsOf({ words, pixels, bars, chart }: Frame): Part[] {
  return [
    ...words ? [{ words }] : [],
    ...pixels ? [{ pixels }] : [],
    ...bars ? [{ bars }] : [],
    ...chart ? [{ chart: chartOf(chart), caption: "" }] : [],
  ];
}
