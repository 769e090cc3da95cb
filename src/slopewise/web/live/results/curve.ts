/** The losses of the reader's run, beside the lesson's own. */
import { chart, type Point, shortNumber } from "../../chart.ts";
import { make } from "../../dom.ts";
import type { Watch } from "../../python/messages.ts";

export type Curve = { losses: string; stride: number };

function points(losses: string, stride = 1): Point[] {
  return losses ? losses.split(",").map((loss, n) => [n * stride, Number(loss)]) : [];
}

/** Whether nearly all of the fall is over at once, so that on a plain scale the curve hugs the axes. */
function plunges(curve: Point[]) {
  const [first, early, last] = [0, Math.floor(curve.length / 40), -1].map((n) => curve.at(n)?.[1] ?? 0);
  return last > 0 && early - last < (first - last) / 20;
}

function story(yours: Point[], original: Point[], [step, loss]: Watch["axes"], hidden: boolean) {
  const ends = (curve: Point[]) => `from ${shortNumber(curve[0][1])} to ${shortNumber(curve.at(-1)![1])}`;
  const overflow = yours.find(([, value]) => !Number.isFinite(value));
  return [
    overflow
      ? `This run's ${loss} is inf or nan by ${step} ${overflow[0]}.`
      : `This run's ${loss} goes ${ends(yours)}.`,
    original.length ? `The lesson's goes ${ends(original)}.` : "",
    hidden ? "A log scale cannot show zero or less." : "",
  ].join(" ").trim();
}

export function showCurve(place: HTMLElement, curve: Curve | null, lesson: Watch, failed: boolean) {
  if (!curve?.losses) {
    const none = `No chart: the program leaves no list of numbers named ${lesson.curve}.`;
    return place.replaceChildren(failed ? "" : make("p", {}, none));
  }
  const [yours, original] = [points(curve.losses, curve.stride), points(lesson.lesson_losses)];
  const checked = place.querySelector("input")?.checked ?? plunges(yours);
  const log = make("input", { type: "checkbox", checked, onchange: draw });
  const figure = make("figure");
  function draw() {
    const caption = story(yours, original, lesson.axes, log.checked && yours.some(([, loss]) => loss <= 0));
    const series = [
      { label: "the lesson's run", points: original, colour: "--muted", dashed: true },
      { label: "this run", points: yours, colour: "--c2" },
    ];
    const [x, y] = lesson.axes;
    const drawn = chart({ x, y, log: log.checked, wholeX: true, series, alt: caption });
    figure.replaceChildren(drawn, make("figcaption", {}, caption));
  }
  draw();
  place.replaceChildren(figure, make("label", {}, log, " Log scale: equal distances mean equal multiples"));
}
