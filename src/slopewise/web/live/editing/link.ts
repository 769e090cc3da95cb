/**
 * A block's work in an address's fragment: #share/VERSION/BLOCK/TEXT.
 *
 * In version 1 the text is code. In version 2, for a widget, it is JSON with the inputs and any code.
 * TEXT is gzip, whose checksum shows up a link that was cut short, in base64url. There is no "=" anywhere,
 * so a widget does not take the fragment for its own.
 */
import { inputsIn } from "../../work/input-values.ts";
import { isText } from "../../work/read-entry.ts";

/** The inputs are JSON, as in the history. */
export type Shared = { code?: string; inputs?: string };

const [CODE_VERSION, WIDGET_VERSION] = [1, 2];
const MOST_BYTES = 50_000;
const DAMAGED = "This link is damaged, or was cut short. Ask for it again, and copy all of it.";
const NEWER =
  "This link comes from a newer version of the course. Reload the page, or ask for the code itself.";
const TOO_LONG = "This is too long for a link. It can be sent as a file instead.";

/** Throws a RangeError whose message is for the reader. */
export async function fragmentFor(block: string, shared: Shared) {
  const version = shared.inputs === undefined ? CODE_VERSION : WIDGET_VERSION;
  const text = new Blob([version === CODE_VERSION ? shared.code! : JSON.stringify(shared)]);
  if (text.size > MOST_BYTES) throw new RangeError(TOO_LONG);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#share/${version}/${encodeURIComponent(block)}/${letters}`;
}

function widgetIn(text: string): Shared {
  const { code, inputs } = JSON.parse(text);
  if (!isText(inputs) || !inputsIn(inputs) || (code !== undefined && !isText(code))) throw new TypeError();
  return { code, inputs };
}

/** Throws an Error whose message is for the reader. */
export async function readFragment(fragment: string): Promise<Shared & { name: string }> {
  const [, versionText, block, letters] = fragment.split("/");
  const version = Number(versionText);
  if (version > WIDGET_VERSION) throw new Error(NEWER);
  if (![CODE_VERSION, WIDGET_VERSION].includes(version) || !letters) throw new Error(DAMAGED);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const base64 = letters.replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    const text = await new Response(unpacked).text();
    const shared = version === CODE_VERSION ? { code: text } : widgetIn(text);
    return { name: decodeURIComponent(block), ...shared };
  } catch {
    throw new Error(size > MOST_BYTES ? TOO_LONG : DAMAGED);
  }
}
