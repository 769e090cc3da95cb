/** A square to draw on, or to put points on, with a finger, a mouse or the keyboard. */
import { find } from "../../dom.ts";

export type Overlay = { line?: number[][]; shade?: number[][]; hollow?: number[] };
export const MOST_POINTS = 300;
const [SIZE, REACH, KEY_STEP] = [600, 0.05, 0.04];
const ARROWS: Record<string, number[]> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const inside = (value: number) => Math.min(1, Math.max(0, value));
/** Finer than a pixel, and short to store and to share. */
const rounded = (place: number[]) => place.map((value) => Number(value.toFixed(3)));

/** Places run from 0 to 1, across and down. */
abstract class Surface<Item> {
  value: Item[] = [];
  protected overlay: Overlay = {};
  protected pen: CanvasRenderingContext2D;
  private cursor = [0.5, 0.5];
  private down = false;

  constructor(protected element: HTMLElement, protected changed: () => void) {
    const canvas = find<HTMLCanvasElement>("canvas", element);
    this.pen = canvas.getContext("2d")!;
    const place = ({ offsetX, offsetY }: PointerEvent) =>
      [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight].map(inside);
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.act(() => this.down = this.press(place(event)));
    };
    canvas.onpointermove = (event) => this.down && this.act(() => this.drag(place(event)));
    canvas.onpointerup = canvas.onpointercancel = () => this.down = false;
    canvas.onkeydown = (event) => this.type(event);
    canvas.onfocus = canvas.onblur = () => this.draw();
    find(".clear", element).onclick = () => this.act(() => [this.value, this.overlay] = [[], {}]);
    new MutationObserver(() => this.draw()).observe(document.body, { attributes: true }); // the theme
  }

  /** Whether a drag may follow. */
  protected abstract press(at: number[]): boolean;
  protected abstract drag(at: number[]): void;
  protected abstract paint(): void;
  protected remove(_at: number[]) {}

  private act(change: () => unknown) {
    change();
    this.draw();
    this.changed();
  }

  private type(event: KeyboardEvent) {
    const move = ARROWS[event.key.replace("Arrow", "")];
    if (move) {
      this.cursor = this.cursor.map((value, n) => inside(value + move[n] * KEY_STEP));
      this.down ? this.act(() => this.drag(this.cursor)) : this.draw();
    } else if (["Enter", " "].includes(event.key)) {
      this.act(() => this.down = !this.down && this.press(this.cursor));
    } else if (["Delete", "Backspace"].includes(event.key)) this.act(() => this.remove(this.cursor));
    else return;
    event.preventDefault();
    const [across, down] = this.cursor.map((value) => Math.round(100 * value));
    const held = this.down ? ", pressed" : "";
    find(".pointer", this.element).textContent = `${across}% across, ${down}% down${held}`;
  }

  protected colour(name: string) {
    this.pen.fillStyle = this.pen.strokeStyle = getComputedStyle(this.element).getPropertyValue(name);
  }

  protected trace(places: number[][], colour: string, width: number) {
    this.colour(colour);
    Object.assign(this.pen, { lineWidth: width, lineCap: "round", lineJoin: "round" });
    this.pen.beginPath();
    for (const [x, y] of [...places.slice(0, 1), ...places]) this.pen.lineTo(x * SIZE, y * SIZE);
    this.pen.stroke();
  }

  draw(overlay = this.overlay) {
    this.overlay = overlay;
    this.pen.clearRect(0, 0, SIZE, SIZE);
    this.paint();
    if (!this.pen.canvas.matches(":focus-visible")) return;
    const [x, y] = this.cursor;
    this.trace([[x - 0.03, y], [x + 0.03, y]], "--accent", 4);
    this.trace([[x, y - 0.03], [x, y + 0.03]], "--accent", 4);
  }
}

export class Pad extends Surface<number[][]> {
  protected press(at: number[]) {
    return this.value.push([rounded(at)]) > 0;
  }
  protected drag(at: number[]) {
    this.value.at(-1)?.push(rounded(at));
  }
  protected paint() {
    for (const stroke of this.value) this.trace(stroke, "--ink", 36);
  }
}

const toPlace = ([x, y]: number[]) => [(x + 1) / 2, (1 - y) / 2];
const toPoint = ([x, y]: number[]) => rounded([2 * x - 1, 1 - 2 * y]);

/** Each point is x, y and its group, with x and y from −1 to 1. */
export class Points extends Surface<number[]> {
  private held: number[] = [];

  private near(at: number[]) {
    const gap = (point: number[]) => Math.hypot(...toPlace(point).map((value, n) => value - at[n]));
    return this.value.filter((point) => gap(point) < REACH).sort((a, b) => gap(a) - gap(b))[0];
  }
  protected press(at: number[]) {
    const [tap, near] = [find<HTMLSelectElement>(".tap", this.element).value, this.near(at)];
    if (tap === "remove") this.remove(at);
    else if (near) return Boolean(this.held = near);
    else if (this.value.length < MOST_POINTS) this.value.push([...toPoint(at), Number(tap)]);
    else find(".pointer", this.element).textContent = `There is room for ${MOST_POINTS} points.`;
    return false;
  }
  protected drag(at: number[]) {
    this.held.splice(0, 2, ...toPoint(at));
  }
  protected override remove(at: number[]) {
    const near = this.near(at);
    this.value = this.value.filter((point) => point !== near);
  }
  protected paint() {
    const { pen, overlay: { shade = [], line = [], hollow = [] } } = this;
    for (const [colour, sign] of [["--c0", -1], ["--c1", 1]] as const) {
      this.colour(colour);
      shade.forEach((row, down) =>
        row.forEach((share, across) => {
          const edge = (n: number, count: number) => Math.round(n * SIZE / count);
          const [x, y] = [edge(across, row.length), edge(down, shade.length)];
          pen.globalAlpha = inside(sign * (share - 0.5)) * 0.7;
          pen.fillRect(x, y, edge(across + 1, row.length) - x, edge(down + 1, shade.length) - y);
        })
      );
    }
    pen.globalAlpha = 1;
    this.trace(line.map(toPlace), "--c1", 5);
    pen.lineWidth = 3;
    this.value.forEach((point, n) => {
      const [x, y] = toPlace(point).map((value) => value * SIZE);
      this.colour(point[2] ? "--c1" : "--c0");
      pen.beginPath();
      point[2] ? pen.rect(x - 8, y - 8, 16, 16) : pen.arc(x, y, 9, 0, 7);
      hollow.includes(n) ? pen.stroke() : pen.fill();
    });
  }
}
