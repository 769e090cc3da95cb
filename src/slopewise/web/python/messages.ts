/** What crosses between the page and its Python, as JSON. runtime/messages.py has the whole of each. */

export type WantedChart = { x: string; y: string; series: { label: string; dots: boolean }[] };

/** What to look at once a block has run. */
export type Watch = {
  charts: WantedChart[];
  curve: string | null;
  axes: [string, string];
  lesson_losses: string;
  explanation: string | null;
};

export type Block = {
  name: string;
  code: string;
  packages: string[];
  watch?: Watch;
};

export type PageProgram = { blocks: Block[] };

/** `upload` goes beside the JSON, as bytes. */
export type Job =
  | {
    kind: "run" | "check" | "call";
    page: PageProgram;
    block: number;
    code: string;
    edits: Record<string, string>;
    inputs?: Record<string, unknown>;
    attached?: [string, number][];
    upload?: ArrayBuffer;
  }
  | { kind: "next"; block: number }
  | { kind: "report"; main: string; files: Record<string, string>; flags: string[]; upload: ArrayBuffer };

/** What became of a job. `cause` is empty after a normal end, and otherwise the name of what was raised. */
export type Ending<Found = unknown> = {
  cause: string;
  detail: string;
  traceback: string;
  line: number | null;
  /** The name of the block above in which it failed, or "" if the page does not show that code. */
  stopped_above: string | null;
  /** The blocks above whose edits it depended on. */
  changed_above: string[];
  found: Found | null;
};
