/** Sends the reader's input to a snippet's function, and draws each frame that comes back. */
import { all, find } from "../../dom.ts";
import type { Ending, Job } from "../../python/messages.ts";
import { watch } from "../../store.ts";
import { inputsEntryOf, type Values } from "../../work/input-values.ts";
import { editsOf, isSameAbove, watchAbove } from "../running/above.ts";
import { Address } from "./address.ts";
import { Console } from "../running/console.ts";
import type { Draft } from "../editing/draft.ts";
import { type Frame, partsOf } from "../results/frame.ts";
import { Inputs } from "./inputs.ts";
import { KeptInputs } from "./kept-inputs.ts";
import { kitOf, numberOf, partOf } from "../running/kits.ts";
import { explained, HALTED, usedChanges } from "../running/messages.ts";
import { showParts } from "../results/parts.ts";
import { offerLink, withdrawLink } from "../editing/share.ts";

const DAMAGED = "That address is damaged, so it has changed nothing.";
const LAST_FRAME_MS = 500;

export async function mount(block: HTMLElement) {
  const kit = await kitOf(block);
  const { examples, address: usesAddress } = kit.widgets[numberOf(block)];
  const console = new Console(block);
  const [shown, stopButton] = [find(".shown", block), find(".stop", block)];
  const stills = all(".square .still, .shown > *", block);
  const invitation = `Press “${find(".run", block).textContent}” to see the result for these inputs.`;
  let awaitsRun = false;
  let edits = editsOf(block);
  let draft: Draft | undefined;
  let [fresh, wanted, looping, answered] = [false, false, false, false];

  // Before the inputs are touched, since the reader may go on typing while it loads.
  if (block.querySelector(".highlight")) {
    const { Draft } = await import("../editing/draft.ts");
    draft = new Draft(block, { run: start, reset: start, change() {} });
  }
  const inputs = new Inputs(block, { edited: recordEdit, settled: start, unfinished: forgetFrame });
  const earlyWords = inputs.takeEarlyWords();
  inputs.write(Object.values(examples)[0] ?? {});
  const entryName = inputsEntryOf(block.dataset.live!);
  const address = usesAddress ? new Address(inputs, examples, entryName) : undefined;
  const kept = new KeptInputs(block, entryName, inputs, followStore);

  function job(): Job {
    if (!fresh) return { kind: "next", block: numberOf(block) };
    fresh = false;
    const code = draft?.editor.code ?? partOf(kit, block).code;
    return {
      kind: "call",
      page: kit.page,
      block: numberOf(block),
      code,
      edits: edits.above,
      inputs: inputs.read(),
    };
  }

  function show(frame: Frame, result: Ending) {
    showParts(shown, partsOf(frame));
    for (const surface of inputs.surfaces.values()) surface.draw(frame);
    console.say(String(frame.say ?? ""), ...usedChanges(result));
    block.dispatchEvent(new Event("frame"));
  }

  /** One frame is asked for at a time, so input that comes meanwhile waits for one frame at most. */
  async function loop() {
    while (wanted) {
      const painted = new Promise(requestAnimationFrame);
      const [result] = await console.perform<Frame>(job, undefined, answered) ??
        [];
      answered = Boolean(result);
      stopButton.setAttribute("aria-disabled", "false");
      if (!result) return;
      if (result.cause) {
        show({}, result);
        console.showError(result);
        console.say(...explained(result, kit));
      } else if (result.found && wanted) show(result.found, result);
      if (!result.found && !fresh) return;
      if (result.found) await painted;
    }
  }

  async function start() {
    fresh = wanted = true;
    if (awaitsRun) console.say();
    awaitsRun = false;
    block.classList.add("started");
    address?.writeSoon();
    if (looping) return;
    looping = true;
    block.setAttribute("aria-busy", "true"); // or a screen reader would read out every frame
    await loop().catch(() => console.say("The function gave back something that the page cannot draw."));
    looping = false;
    if (awaitsRun) forgetFrame();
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

  /** The build's result is true only for the inputs that the widget starts with. */
  function removeStills() {
    for (const still of stills) still.remove();
  }

  function recordEdit() {
    kept.recordEdit();
    removeStills();
  }

  /** What was drawn, or is being drawn, is for other inputs. */
  function forgetFrame() {
    wanted = false;
    awaitsRun = true;
    removeStills();
    shown.replaceChildren();
    for (const surface of inputs.surfaces.values()) surface.draw({});
    console.say(invitation);
  }

  function followStore() {
    stop();
    forgetFrame();
    if (address?.isOwn) address.writeSoon();
  }

  function followAbove() {
    const before = edits;
    edits = editsOf(block);
    if (!isSameAbove(before, edits)) forgetFrame();
  }

  function followAddress() {
    const values = address?.read();
    if (values) startFrom(values, { isExample: address!.isExample });
    else console.say(DAMAGED);
  }

  function startFrom(values: Values, origin: { isExample: boolean }) {
    kept.startFrom(values, origin);
    forgetFrame();
    start();
  }

  find(".run", block).onclick = start;
  find(".share", block).onclick = () => offerLink(block, { inputs: kept.text, code: draft?.editor.code });
  watch(entryName, () => withdrawLink(block));
  watchAbove(block, followAbove);
  if (Object.keys(edits.above).length) forgetFrame();
  stopButton.onclick = stop;
  for (const example of all(".example", block)) {
    example.onclick = () => startFrom(examples[example.textContent], { isExample: true });
  }
  // The page has one Python, and another block may want it.
  for (const other of all(".live").filter((other) => other !== block)) {
    for (const type of ["pointerdown", "focusin"]) other.addEventListener(type, () => wanted = false);
  }
  if (Object.keys(earlyWords).length) {
    inputs.write(earlyWords);
    kept.recordEdit();
    forgetFrame();
  }
  if (address?.hasInputs()) {
    if (address.repeatsStore && kept.isStored) start();
    else followAddress();
  } else if (kept.isStored && !location.hash) address?.writeSoon();
  addEventListener("hashchange", () => {
    if (!address?.hasInputs()) return;
    // Back has led to an address that the widget wrote earlier, and the inputs have moved on since.
    if (address.isOwn && kept.isStored) return address.writeSoon();
    block.scrollIntoView();
    followAddress();
  });
}
