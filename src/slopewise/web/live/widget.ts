/** Sends the reader's input to a snippet's function, and draws each frame that comes back. */
import { all, find } from "../dom.ts";
import { isUnsaved, lastClearing } from "../store.ts";
import type { Values } from "../work/input-values.ts";
import { Console, type Kit, kitOf } from "./console.ts";
import type { Draft } from "./draft.ts";
import { type Frame, partsOf } from "./frame.ts";
import { Inputs } from "./inputs.ts";
import { KeptInputs } from "./kept-inputs.ts";
import { type Ending, explained, HALTED } from "./messages.ts";
import { offerLink } from "./share.ts";

type Extra = { function: string; examples: Record<string, Values>; address: boolean };
const DAMAGED = "That address is damaged, so it has changed nothing.";
const LAST_FRAME_MS = 500;
const ADDRESS_MS = 400; // browsers limit how often a page may change its address

/** What the page notes in the browser's history, beside an address that it wrote itself. */
type OwnAddress = { clearing: string | null; inputsAreStored: boolean };
const ownAddress = (): OwnAddress | undefined => history.state?.ownAddress;

export async function mount(block: HTMLElement) {
  const kit = await kitOf(block) as Kit & Extra;
  const console = new Console<Extra>(block);
  const [shown, stopButton] = [find(".shown", block), find(".stop", block)];
  let draft: Draft | undefined;
  let [fresh, wanted, looping, answered, writing] = [false, false, false, false, 0];

  // Before the inputs are touched, since the reader may go on typing while it loads.
  if (block.querySelector(".highlight")) {
    const { Draft } = await import("./draft.ts");
    draft = new Draft(block, { run: start, reset: start, change() {} });
  }
  const inputs = new Inputs(block, { edited: () => kept.recordEdit(), settled: start });
  const earlyWords = inputs.takeEarlyWords();
  const [usualExample = ""] = Object.keys(kit.examples);
  inputs.write(kit.examples[usualExample] ?? {});
  const kept = new KeptInputs(block, inputs, forgetFrame);

  function job() {
    const { main, files, function: name } = kit;
    if (!fresh) return { kind: "call", main };
    fresh = false;
    const edited = draft ? { [main]: draft.editor.code } : {};
    return { kind: "call", main, function: name, files: { ...files, ...edited }, inputs: inputs.read() };
  }

  function show(frame: Frame) {
    shown.replaceChildren(...partsOf(frame));
    for (const surface of inputs.surfaces.values()) surface.draw(frame);
    console.say(String(frame.say ?? ""));
    block.dispatchEvent(new Event("frame"));
  }

  /** One frame is asked for at a time, so input that comes meanwhile waits for one frame at most. */
  async function loop() {
    while (wanted) {
      const painted = new Promise(requestAnimationFrame);
      const [result] = await console.perform<Ending & { found: Frame | null }>(job, undefined, answered) ??
        [];
      answered = Boolean(result);
      stopButton.setAttribute("aria-disabled", "false");
      if (!result) return;
      if (result.cause) {
        show({});
        console.showError(result);
        console.say(...explained(result, kit));
      } else if (result.found && wanted) show(result.found);
      if (!result.found && !fresh) return;
      if (result.found) await painted;
    }
  }

  async function start() {
    fresh = wanted = true;
    block.classList.add("started");
    writeAddressSoon();
    if (looping) return;
    looping = true;
    block.setAttribute("aria-busy", "true"); // or a screen reader would read out every frame
    await loop().catch(() => console.say("The function gave back something that the page cannot draw."));
    looping = false;
    block.removeAttribute("aria-busy");
    stopButton.setAttribute("aria-disabled", "true");
  }

  /** Python is ended only if the frame that it is working on does not come. */
  function stop() {
    if (!looping) return;
    wanted = false;
    console.say(HALTED.stopped);
    setTimeout(() => looping && !wanted && console.stop(), LAST_FRAME_MS);
  }

  /** What was drawn, or is being drawn, is for other inputs. */
  function forgetFrame() {
    wanted = false;
    block.classList.add("restored");
    if (block.classList.contains("started")) show({});
    if (ownAddress()) writeAddressSoon();
  }

  function writeAddressSoon() {
    if (!kit.address) return;
    const hash = location.hash;
    clearTimeout(writing);
    writing = setTimeout(() => {
      if (location.hash !== hash) return; // the reader has followed a link meanwhile
      const own: OwnAddress = { clearing: lastClearing(), inputsAreStored: !isUnsaved(kept.name) };
      history.replaceState({ ownAddress: own }, "", `#${inputs.asAddress()}`);
    }, ADDRESS_MS);
  }

  /** Back can lead to an address with the inputs of a reader who has since cleared their work. */
  function addressHasInputs() {
    const own = ownAddress();
    if (own && own.clearing !== lastClearing()) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    return kit.address && location.hash.includes("=");
  }

  function followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const example = address.get("example") ?? usualExample;
    address.delete("example");
    const values = (!usualExample || Object.hasOwn(kit.examples, example)) && inputs.inAddress(address);
    if (values) startFrom({ ...kit.examples[example], ...values });
    else console.say(DAMAGED);
  }

  function startFrom(values: Values) {
    kept.startFrom(values);
    start();
  }

  find(".run", block).onclick = start;
  find(".share", block).onclick = () => offerLink(block, { inputs: kept.text, code: draft?.editor.code });
  stopButton.onclick = stop;
  for (const example of all(".example", block)) {
    example.onclick = () => startFrom(kit.examples[example.textContent]);
  }
  // The page has one Python, and another block may want it.
  for (const other of all(".live").filter((other) => other !== block)) {
    for (const type of ["pointerdown", "focusin"]) other.addEventListener(type, () => wanted = false);
  }
  inputs.write(earlyWords);
  kept.recordEdit();
  if (addressHasInputs()) {
    // After a reload, the store may be a moment newer than the address.
    if (ownAddress()?.inputsAreStored && kept.isStored) start();
    else followAddress();
  }
  addEventListener("hashchange", () => {
    if (!addressHasInputs()) return;
    block.scrollIntoView();
    followAddress();
  });
}
