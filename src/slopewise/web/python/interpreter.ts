/** One Python, in a sandbox of its own, which takes one request at a time. */
import { packed, type Runtime } from "./downloads.ts";
import { Halted } from "./halted.ts";
import type { Job } from "./messages.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Reply, Request } from "./worker.ts";

export type Watcher = { printed(text: string): void; loading(percent: number): void; started(): void };

export const SECONDS = 30;
const SETTING_UP_SECONDS = 60;

export class Interpreter {
  private channel = new MessageChannel();
  private reject!: (why: unknown) => void;
  private ended = new Promise<never>((_, reject) => this.reject = reject);
  private queue: Promise<unknown> = Promise.resolve();
  private packs = new Map<string, Promise<unknown>>();
  alive = true;
  started = false;

  constructor(private runtime: Runtime, private sandbox: Sandbox) {
    this.ended.catch(() => {});
    this.inTurn(() => this.start()).catch(() => {});
  }

  private async start() {
    this.sandbox.broken.then(() => this.die());
    const [script, ...large] = ["worker", "wasm", "core"].map((name) => packed(this.runtime, name));
    const begun = script.then((script) => this.sandbox.send([script], this.channel.port2));
    const [files] = await Promise.all([Promise.all(large), begun]);
    await this.sandbox.send(files);
    await this.answer(SETTING_UP_SECONDS, "unstarted");
    this.started = true;
  }

  end(why: unknown) {
    this.alive = false;
    this.reject(why);
    this.channel.port1.close();
    this.sandbox.close();
  }

  private die() {
    this.end(new Halted(this.started ? "died" : "unstarted"));
  }

  private send(request: Request) {
    this.channel.port1.postMessage(request);
  }

  private answer(seconds: number, late: Halted["reason"], printed = (_text: string) => {}) {
    const timer = setTimeout(() => this.end(new Halted(late)), seconds * 1000);
    return new Promise<Record<string, unknown>>((resolve) => {
      this.channel.port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("printed" in data) printed(data.printed);
        else if ("done" in data) resolve(JSON.parse(data.done));
        else console.warn(data.died), this.die();
      };
    }).finally(() => clearTimeout(timer));
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.alive ? task() : this.ended);
    this.queue = result.catch((error) => this.end(error));
    return Promise.race([result, this.ended]);
  }

  install(name: string) {
    if (!this.packs.has(name)) {
      const pack = packed(this.runtime, name);
      pack.catch(() => {});
      const installing = this.inTurn(async () => {
        this.send({ install: name, pack: await pack });
        await this.answer(SETTING_UP_SECONDS, "unstarted");
      });
      this.packs.set(name, installing);
    }
    return this.packs.get(name)!;
  }

  async perform(job: Job, watcher: Watcher): Promise<unknown> {
    const result = await this.inTurn(() => {
      watcher.started();
      this.send({ job: JSON.stringify(job), upload: "upload" in job ? job.upload : undefined });
      return this.answer(SECONDS, "timeout", watcher.printed);
    });
    if (typeof result.wanted === "string") {
      await this.install(result.wanted);
      return this.perform(job, watcher);
    }
    // WebAssembly never gives memory back.
    if (result.cause === "MemoryError") this.die();
    return result;
  }
}
