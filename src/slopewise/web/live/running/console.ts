/** The output, the status line and the Stop button of a block: all that a job shows while it runs. */
import { find, make } from "../../dom.ts";
import { openSandbox, perform, stop, warm } from "../../python/client.ts";
import { Halted } from "../../python/halted.ts";
import type { Ending, Job } from "../../python/messages.ts";
import { editsOf } from "./above.ts";
import { type Kit, kitOf, packagesOf, type PageKit } from "./kits.ts";
import { HALTED, type Message, STILL_RUNNING, withHintAbove } from "./messages.ts";

export class Console<Own extends Kit = PageKit> {
  private log: HTMLElement;
  private toOutput: HTMLElement;
  private unshown = "";
  private newest = 0;
  private stopped = false;

  constructor(private block: HTMLElement) {
    this.log = find("[role=log] samp", block);
    this.toOutput = find(".to-output", block);
    this.toOutput.onclick = () => {
      this.toOutput.hidden = true;
      find(".printed", block).scrollIntoView();
      this.log.parentElement!.focus({ preventScroll: true });
    };
    find(".stop", block).onclick = () => this.stop();
    block.addEventListener("focusin", () => this.prepare().catch(() => {}));
    kitOf(block).catch(() => {});
    openSandbox();
  }

  stop() {
    this.stopped = true;
    if (this.running) stop();
  }

  get running() {
    return this.block.classList.contains("running");
  }

  private set running(running: boolean) {
    this.block.classList.toggle("running", running);
    find(".stop", this.block).setAttribute("aria-disabled", String(!running));
  }

  /** The reader has shown interest, so Python may be fetched. */
  private async prepare(): Promise<Own> {
    const kit = await kitOf<Own>(this.block);
    warm(kit.runtime, packagesOf(kit, this.block));
    return kit;
  }

  say(...message: Message) {
    const status = find("[role=status]", this.block);
    this.toOutput.hidden = true;
    status.replaceChildren(...message);
    // The keyboard must be able to scroll a long one.
    if (status.childElementCount) status.tabIndex = 0;
    else status.removeAttribute("tabindex");
  }

  show(output: Node) {
    this.log.replaceChildren(...output.cloneNode(true).childNodes);
  }

  showError({ cause, traceback }: Ending) {
    const text = cause === "ModuleNotFoundError" ? "" : traceback; // which gets one plain sentence instead
    const gap = /[^\n]$/.test(this.log.textContent) ? "\n" : "";
    if (text) this.log.append(gap, make("span", { className: "traceback" }, text));
    this.log.parentElement!.scrollTop = text ? this.log.parentElement!.scrollHeight : 0;
  }

  /** Where the output lies below the window, shows its last line beside the buttons, as the way there. */
  pointToOutput() {
    const last = this.log.textContent.trimEnd().split("\n").pop();
    if (!last || this.log.getBoundingClientRect().top < innerHeight - 40) return;
    this.toOutput.textContent = `↓ Output: ${last}`;
    this.toOutput.hidden = false;
  }

  private aboutLoops(advice: string) {
    return withHintAbove(advice, Object.keys(editsOf(this.block).above));
  }

  private print(text: string) {
    if (!this.unshown) requestAnimationFrame(() => this.flush());
    this.unshown += text;
    if (!this.log.hasChildNodes()) this.flush();
  }

  private flush() {
    if (this.unshown) this.log.append(this.unshown);
    this.unshown = "";
  }

  /** Undefined when the job was halted, which has then been said. */
  async perform<Found>(
    job: (kit: Own) => Job | Promise<Job>,
    onStart = () => {},
    quietly = false,
  ): Promise<[Ending<Found>, Own] | undefined> {
    const turn = ++this.newest;
    let [slow, begun] = [0, false];
    const started = () => {
      [begun, this.unshown] = [true, ""];
      this.log.replaceChildren();
      onStart();
      if (!quietly) this.say("Running…");
      clearTimeout(slow);
      slow = setTimeout(() => this.say(...this.aboutLoops(STILL_RUNNING)), 3000);
    };
    const loading = (percent: number) => {
      begun = false;
      clearTimeout(slow);
      this.say(`Loading Python: ${percent}%`);
    };
    if (!quietly) this.say("Starting Python…");
    [this.running, this.stopped] = [true, false];
    try {
      const kit = await this.prepare();
      const watcher = { started, loading, printed: this.print.bind(this) };
      return [await perform<Found>(kit.runtime, packagesOf(kit, this.block), await job(kit), watcher), kit];
    } catch (error) {
      const reason = error instanceof Halted ? error.reason : begun ? "died" : "unstarted";
      const said = HALTED[this.stopped ? "stopped" : reason];
      if (turn === this.newest) this.say(...said === HALTED.timeout ? this.aboutLoops(said) : [said]);
      if (begun && reason !== "download") this.prepare().catch(() => {}); // so that the next run need not wait
    } finally {
      clearTimeout(slow);
      this.flush();
      if (turn === this.newest) this.running = false;
    }
  }
}
