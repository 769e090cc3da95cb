/** The output, the status line and the Stop button of a block: all that a job shows while it runs. */
import { find, make } from "../dom.ts";
import { Halted, perform, type Runtime, stop, warm } from "../python/client.ts";
import { siteAddress } from "../store.ts";
import { type Ending, HALTED, type Help, type Message } from "./messages.ts";

/** What the build attached for a block. */
export type Kit = Help & {
  runtime: Runtime;
  packages: string[];
  files: Record<string, string>;
  main: string;
};

export class Console<Extra> {
  private kit?: Promise<Kit & Extra>;
  private log: HTMLElement;
  private unshown = "";
  private newest = 0;

  constructor(private block: HTMLElement) {
    this.log = find("[role=log] samp", block);
    find(".stop", block).onclick = () => block.classList.contains("running") && stop();
    block.addEventListener("focusin", () => this.prepare().catch(() => {}));
  }

  /** The reader has shown interest, so Python may be fetched. */
  private async prepare(): Promise<Kit & Extra> {
    this.kit ??= fetch(this.block.dataset.kit!).then((response) => response.json()).then((kit) => {
      kit.runtime.folder = siteAddress(kit.runtime.folder);
      return kit;
    }).catch(() => {
      this.kit = undefined;
      throw new Halted("download");
    });
    const kit = await this.kit!;
    warm(kit.runtime, kit.packages);
    return kit;
  }

  say(...message: Message) {
    find("[role=status]", this.block).replaceChildren(...message);
  }

  showError({ cause, traceback }: Ending) {
    const text = cause === "ModuleNotFoundError" ? "" : traceback; // which gets one plain sentence instead
    const gap = /[^\n]$/.test(this.log.textContent) ? "\n" : "";
    if (text) this.log.append(gap, make("span", { className: "traceback" }, text));
    this.log.parentElement!.scrollTop = text ? this.log.parentElement!.scrollHeight : 0;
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

  private setRunning(running: boolean) {
    this.block.classList.toggle("running", running);
    find(".stop", this.block).ariaDisabled = String(!running);
  }

  /** Undefined when the job was halted, which has then been said. */
  async perform<Result>(
    job: (kit: Kit & Extra) => object,
    onStart = () => {},
  ): Promise<[Result, Kit & Extra] | undefined> {
    const turn = ++this.newest;
    let slow = 0;
    const started = () => {
      this.unshown = "";
      this.log.replaceChildren();
      onStart();
      this.say("Running…");
      clearTimeout(slow);
      slow = setTimeout(() => this.say("Still running. If a loop never ends, press Stop."), 3000);
    };
    const watcher = { started, printed: this.print.bind(this), waiting: this.say.bind(this) };
    this.say("Starting Python…");
    this.setRunning(true);
    try {
      const kit = await this.prepare();
      return [await perform<Result>(kit.runtime, kit.packages, job(kit), watcher), kit];
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      if (turn === this.newest) this.say(HALTED[error.reason]);
      if (error.reason !== "download") this.prepare(); // so that the next run need not wait
    } finally {
      clearTimeout(slow);
      this.flush();
      if (turn === this.newest) this.setRunning(false);
    }
  }
}
