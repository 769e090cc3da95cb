/** The files that a reader's program asks for. They stay in memory, and go to the sandbox and nowhere else. */
import { make } from "../dom.ts";

const MOST_MEGABYTES = 20;

export class Attachments {
  private files = new Map<string, ArrayBuffer>();

  /** One run of bytes, and the name and size of each file in it. */
  async packed() {
    if (!this.files.size) return {};
    const attached = [...this.files].map(([name, bytes]): [string, number] => [name, bytes.byteLength]);
    return { attached, upload: await new Blob([...this.files.values()]).arrayBuffer() };
  }

  /** Whatever file is chosen gets the name that the program wants. */
  request(name: string, then: () => void) {
    const code = () => make("code", {}, name);
    if (this.files.has(name)) {
      return make(
        "p",
        {},
        "You have added ",
        code(),
        ". Open it by that name alone, with no folder before it.",
      );
    }
    const input = make("input", { type: "file" });
    const refusal = make("strong");
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      const size = [...this.files.values()].reduce((sum, bytes) => sum + bytes.byteLength, file.size);
      if (size > MOST_MEGABYTES * 1e6) {
        return refusal.replaceChildren("That is too large. Try a part of your data.");
      }
      try {
        this.files.set(name, await file.arrayBuffer());
      } catch {
        return refusal.replaceChildren("That file could not be read. Choose it again.");
      }
      then();
    };
    const label = make("label", {}, "Choose ", code(), ` (up to ${MOST_MEGABYTES} MB in all)`, input);
    return make("p", { className: "attach" }, label, refusal);
  }
}
