/** The list named `losses` from the reader's run, beside the lesson's own. */
import { chart, type Point, shortNumber } from "../chart.ts";
import { make } from "../dom.ts";

export type Curve = { losses: string; stride: number };

function points(losses: string, stride = 1): Point[] {
  return losses ? losses.split(",").map((loss, n) => [n * stride, Number(loss)]) : [];
}

function story(yours: Point[], original: Point[], hidden: boolean) {
  const ends = (curve: Point[]) => `from ${shortNumber(curve[0][1])} to ${shortNumber(curve.at(-1)![1])}`;
  const overflow = yours.find(([, loss]) => !Number.isFinite(loss));
  return [
    overflow
      ? `This run's loss is inf or nan by step ${overflow[0]}.`
      : `This run's loss goes ${ends(yours)}.`,
    original.length ? `The lesson's goes ${ends(original)}.` : "",
    hidden ? "A log scale cannot show zero or less." : "",
  ].join(" ").trim();
}

export function showCurve(place: HTMLElement, curve: Curve | null, lesson: string, failed: boolean) {
  if (!curve?.losses) {
    const none = "No chart: the program leaves no list of numbers named losses.";
    return place.replaceChildren(failed ? "" : make("p", {}, none));
  }
  const [yours, original] = [points(curve.losses, curve.stride), points(lesson)];
  const checked = place.querySelector("input")?.checked ?? false;
  const log = make("input", { type: "checkbox", checked, onchange: draw });
  const figure = make("figure");
  function draw() {
    const caption = story(yours, original, log.checked && yours.some(([, loss]) => loss <= 0));
    const series = [
      { label: "the lesson's run", points: original, colour: "--muted", dashed: true },
      { label: "this run", points: yours, colour: "--c2" },
    ];
    const drawn = chart({ x: "step", y: "loss", log: log.checked, wholeX: true, series, alt: caption });
    figure.replaceChildren(drawn, make("figcaption", {}, caption));
  }
  draw();
  place.replaceChildren(figure, make("label", {}, log, " Log scale: equal distances mean equal multiples"));
}
