/** A form that gives the reader's file to a snippet. The file goes to the sandbox, and nowhere else. */
import { all, button, find, make } from "../../dom.ts";
import type { Job } from "../../python/messages.ts";
import { Console } from "../running/console.ts";
import type { ToolKit } from "../running/kits.ts";
import { lastClearing } from "../../store.ts";
import { askBeforeLeaving } from "../../work/leaving.ts";
import { afterEdit } from "./carried-options.ts";
import { explained } from "../running/messages.ts";
import { buttons, capitalised, type Options, type Part, showParts } from "../results/parts.ts";

/** A copy of the bytes, since a file that has changed on the disk can no longer be read. */
type Input = { bytes: ArrayBuffer; name: string; options: Options };

const MOST_BYTES = 32e6; // more than any snippet accepts, so a longer file is still refused
const MOST_REMEMBERED = 2e6;
const TYPING_MS = 500;

export function mount(block: HTMLElement) {
  const console = new Console<ToolKit>(block);
  const chooser = find<HTMLInputElement>("input", block);
  const cells = find<HTMLTextAreaElement>("textarea", block);
  const [report, named] = [find(".report", block), find(".file-name", block)];
  const examples = all(".example", block);
  const wayBack = find(".examples", block).appendChild(make("span"));
  let [input, typing] = [typed(cells.value), 0];
  let lineOptions: string[] = [];
  let isRemembered = true;

  const showStatus = () => find(".bar", block).scrollIntoView({ block: "nearest" });

  function typed(text: string, options: Options = {}): Input {
    return { bytes: new TextEncoder().encode(text).buffer, name: "", options };
  }

  function typedText() {
    return input.name ? "" : new TextDecoder().decode(input.bytes);
  }

  /** Kept with this step of the history, so that Back and a reload find it, until the work is cleared. */
  function remember() {
    isRemembered = input.bytes.byteLength < MOST_REMEMBERED;
    try {
      history.replaceState(isRemembered ? { input, clearing: lastClearing() } : null, "");
    } catch {
      // Safari limits how often a page may do this. The run that follows the typing tries again.
      isRemembered = false;
    }
  }

  function choose(changes: Options) {
    Object.assign(input.options, changes);
    run();
  }

  async function run() {
    clearTimeout(typing);
    const asked = input;
    remember();
    const flags = Object.entries(input.options).filter(([, value]) => value).map((pair) =>
      `--${pair.join("=")}`
    );
    const job = ({ files, main }: ToolKit): Job => ({
      kind: "report",
      files,
      main,
      flags,
      upload: asked.bytes,
    });
    const done = await console.perform<Part[]>(job);
    if (!done || asked !== input) return;
    const [result, kit] = done;
    const parts = (result.found ?? []).filter((part) => !part.line_options);
    lineOptions = result.found?.flatMap((part) => part.line_options ?? []) ?? lineOptions;
    const news = parts.findLast((part) => part.announce || part.answer || part.refusal);
    console.showError(result);
    // The status line holds the answer, unless a later part has taken its place.
    showParts(report, parts.filter((part) => !part.refusal && !(part === news && part.answer)), choose);
    if (news && !news.refusal) return console.say(news.answer ?? news.text!);
    console.say(
      ...(news ? [capitalised(news.refusal!), ...buttons(news.buttons, choose)] : explained(result, kit)),
    );
    showStatus();
  }

  /** The form shows one source of data, and it is the one that is fitted. */
  function take(taken: Input) {
    input = taken;
    named.textContent = input.name && `Using ${input.name}`;
    if (cells.value !== typedText()) cells.value = typedText();
    report.replaceChildren();
    console.say();
  }

  /** The reader's pasted rows may exist nowhere else, so a button brings them back. */
  function takeInstead(taken: Input) {
    const replaced = input;
    if (typedText().trim() && !examples.some(({ dataset }) => dataset.text === typedText())) {
      wayBack.replaceChildren(button("Bring back my rows", () => {
        wayBack.replaceChildren();
        takeInstead(replaced);
      }));
    }
    take(taken);
    run().then(showStatus);
  }

  async function open(file?: File) {
    if (!file) return;
    try {
      takeInstead({ bytes: await file.slice(0, MOST_BYTES).arrayBuffer(), name: file.name, options: {} });
    } catch {
      console.say(`${file.name} could not be opened. Choose it again.`);
    }
    chooser.value = ""; // so that choosing the same file again is noticed
  }

  chooser.onchange = () => open(chooser.files?.[0]);
  cells.oninput = () => {
    take(typed(cells.value, afterEdit(input.options, lineOptions, typedText(), cells.value)));
    remember();
    clearTimeout(typing);
    typing = setTimeout(run, TYPING_MS);
  };
  block.ondragover = (event) => event.preventDefault();
  block.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  };
  for (const example of examples) {
    example.onclick = () => takeInstead(typed(example.dataset.text!));
  }
  find(".run", block).onclick = run;
  addEventListener("hashchange", remember); // a link within the page starts a new step of the history
  askBeforeLeaving(() => !isRemembered && !input.name); // a file is still on the reader's disk
  // A reader can be quicker than this script's download.
  if (chooser.files?.length) open(chooser.files[0]);
  else if (cells.value) run();
  else if (history.state?.input && history.state.clearing === lastClearing()) {
    take(history.state.input);
    run();
  }
}
