/** The page's one interpreter: fetches it, shuts it in a sandbox, and gives it one job at a time. */
import { make } from "../dom.ts";
import type { Reply, Request } from "./worker.ts";

/** Where Python's files are, and the size of each. */
export type Runtime = { folder: string; sizes: Record<string, number> };
export type Watcher = { printed(text: string): void; waiting(text: string): void; started(): void };

export class Halted extends Error {
  constructor(readonly reason: "stopped" | "timeout" | "download" | "died") {
    super(reason);
  }
}

export const SECONDS = 30;
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";
// Its own script comes first, with the port, so that it can set up while the large files are on their way.
const WORKER = `onmessage = ({ data: [script], ports: [port] }) => {
  const files = new Promise((resolve) => onmessage = ({ data }) => resolve(data));
  import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))
    .then((worker) => worker.serve(port, files))
    .then(() => ({ done: "null" }), (error) => ({ died: String(error) }))
    .then((reply) => port.postMessage(reply));
}`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  const worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
  onmessage = ({ data, ports, source }) => source === parent && worker.postMessage(data, ports);
</script>`;

const downloads = new Map<string, Promise<Blob>>();
const progress = { got: 0, wanted: 0, report: (_text: string) => {} };

/** As a Blob, which reaches the sandbox far sooner than a copy of the bytes. */
async function download(runtime: Runtime, name: string): Promise<Blob> {
  let got = 0;
  progress.wanted += runtime.sizes[name];
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      got += chunk.length;
      progress.got += chunk.length;
      progress.report(`Loading Python: ${Math.floor(10 * progress.got / progress.wanted) * 10}%`);
      next.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(`${runtime.folder}/${name}.bin`);
    const unpacked = response.body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).blob();
  } catch {
    downloads.delete(name);
    progress.got -= got;
    progress.wanted -= runtime.sizes[name];
    throw new Halted("download");
  }
}

function fetched(runtime: Runtime, name: string): Promise<Blob> {
  if (!downloads.has(name)) downloads.set(name, download(runtime, name));
  return downloads.get(name)!;
}

class Interpreter {
  private frame = make("iframe", { hidden: true, srcdoc: FRAME, title: "Python" });
  private port: MessagePort;
  private ended = Promise.withResolvers<never>();
  private queue: Promise<unknown>;
  private packs = new Map<string, Promise<unknown>>();
  alive = true;

  constructor(private runtime: Runtime) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.sandbox.add("allow-scripts");
    const loaded = new Promise((resolve) => this.frame.onload = resolve);
    document.body.append(this.frame);
    const script = fetched(runtime, "worker");
    const files = Promise.all(["wasm", "core"].map((name) => fetched(runtime, name)));
    const begun = Promise.all([script, loaded]).then(([script]) =>
      this.frame.contentWindow?.postMessage([script], "*", [port2])
    );
    this.queue = Promise.all([files, begun]).then(([files]) => {
      this.frame.contentWindow?.postMessage(files, "*");
      return this.answer();
    }).catch((error) => this.end(error));
    this.ended.promise.catch(() => {});
  }

  end(why: Halted) {
    this.alive = false;
    this.ended.reject(why);
    this.port.close();
    this.frame.remove();
  }

  private ask(request: Request, printed?: Watcher["printed"]) {
    this.port.postMessage(request);
    return this.answer(printed);
  }

  private answer(printed = (_text: string) => {}): Promise<Record<string, unknown>> {
    return new Promise((resolve) => {
      this.port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("printed" in data) printed(data.printed);
        else if ("done" in data) resolve(JSON.parse(data.done));
        else this.end(new Halted("died"));
      };
    });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.alive ? task() : this.ended.promise);
    this.queue = result.catch((error) => this.end(error));
    return Promise.race([result, this.ended.promise]);
  }

  install(name: string) {
    if (!this.packs.has(name)) {
      const pack = fetched(this.runtime, name);
      pack.catch(() => {});
      this.packs.set(name, this.inTurn(async () => this.ask({ install: name, pack: await pack })));
    }
    return this.packs.get(name)!;
  }

  async perform(job: { upload?: Blob }, watcher: Watcher): Promise<unknown> {
    let timer = 0;
    const result = await this.inTurn(() => {
      watcher.started();
      timer = setTimeout(() => this.end(new Halted("timeout")), SECONDS * 1000);
      return this.ask({ job: JSON.stringify(job), upload: job.upload }, watcher.printed);
    }).finally(() => clearTimeout(timer));
    if (typeof result.wanted === "string") {
      await this.install(result.wanted);
      return this.perform(job, watcher);
    }
    // WebAssembly never gives memory back.
    if (result.cause === "MemoryError") this.end(new Halted("died"));
    return result;
  }
}

let interpreter: Interpreter | undefined;
let busy = false;

/** Start Python, and the packages that a program is known to need, ahead of its first job. */
export function warm(runtime: Runtime, packages: string[]) {
  if (!interpreter?.alive) interpreter = new Interpreter(runtime);
  for (const name of packages) interpreter.install(name).catch(() => {});
  return interpreter;
}

export function stop() {
  if (busy) interpreter?.end(new Halted("stopped"));
  busy = false;
}

/** A new job takes the place of any that is still running. */
export async function perform<Result>(runtime: Runtime, packages: string[], job: object, watcher: Watcher) {
  stop();
  const python = warm(runtime, packages);
  busy = true;
  progress.report = watcher.waiting;
  try {
    return await python.perform(job, watcher) as Result;
  } finally {
    if (python === interpreter) {
      busy = false;
      progress.report = () => {};
    }
  }
}
