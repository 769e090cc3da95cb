/** Requests that may take any time, so long as bytes keep coming for one of them. */

/** The worker leaves a request with this query to the network. */
export const NOT_FROM_THE_COPY = "?not-from-the-copy";
export const STALL_SECONDS = 20;

export class Connection {
  private control = new AbortController();
  private timer = 0;
  private open = 0;

  constructor(private silentSeconds: number, cancel?: AbortSignal) {
    if (cancel?.aborted) this.control.abort();
    cancel?.addEventListener("abort", () => this.control.abort());
  }

  /** One timer serves all, since a server may hold one file back while it sends another. */
  private restartTimer() {
    clearTimeout(this.timer);
    if (this.open) this.timer = setTimeout(() => this.control.abort(), this.silentSeconds * 1000);
  }

  /** A response, once the whole of its body has come, and that body. */
  async fetch(request: RequestInfo, cache: RequestCache, received = (_bytes: number) => {}) {
    this.open++;
    this.restartTimer();
    try {
      const response = await fetch(request, { cache, signal: this.control.signal });
      const reader = response.body?.getReader();
      const chunks: BlobPart[] = [];
      while (reader) {
        this.restartTimer();
        const { done, value } = await reader.read();
        if (done) break;
        chunks.push(value);
        received(value.length);
      }
      return { response, content: new Blob(chunks) };
    } finally {
      this.open--;
      this.restartTimer();
    }
  }
}
