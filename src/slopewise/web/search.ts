/** Material's search worker, with each word of the index and of a query put in its common form. */
import { commonForm } from "./spelling.ts";

type Token = { update(change: (word: string) => string): Token };
type Index = { config: { pipeline: string[] }; docs: { title: string; text: string }[] };
declare function importScripts(address: string): void;
declare const lunr: {
  trimmer(token: Token): Token;
  Pipeline: { registerFunction(step: unknown, name: string): void };
};

const WORD = /[\p{L}\p{N}_.]+/gu;
const HYPHENATED = /\p{L}{2,}-\p{L}{2,}/gu;
const joined = (text: string) => commonForm(text.replace("-", ""));

/** How the site writes each word, by its form with no hyphen: "mini-batch", but "backpropagation". */
const written = new Map<string, string>();

function prepareIndex({ config, docs }: Index) {
  config.pipeline.push("trimmer");
  const site = docs.map(({ title, text }) => `${title} ${text}`).join(" ");
  for (const word of new Set([...site.match(HYPHENATED) ?? [], ...site.match(WORD) ?? []])) {
    written.set(joined(word), word);
  }
}

function prepareQuery(query: string) {
  const asWritten = (word: string) => written.get(joined(word)) ?? word;
  return query
    .replace(/(?<=\b[a-z])(\^2|[ -]squared)/gi, "2")
    .replace(/[(),?]/g, " ")
    .replace(HYPHENATED, asWritten)
    .replace(WORD, asWritten)
    .replace(WORD, commonForm);
}

// Added first, so Material's own listener gets the message as this one leaves it.
addEventListener("message", ({ data: message }) => {
  if (typeof message.data === "string") message.data = prepareQuery(message.data);
  else prepareIndex(message.data);
});
try {
  importScripts(`./${location.search.slice(1)}`); // theme/main.html gives its name
  lunr.trimmer = (token) => token.update(commonForm);
  lunr.Pipeline.registerFunction(lunr.trimmer, "commonForm");
} catch (error) {
  // Firefox throws this if the reader leaves the page during the download.
  if ((error as Error).name !== "NS_BINDING_ABORTED") throw error;
}
