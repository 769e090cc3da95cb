/** CodeMirror, dressed to take the place of a built listing without moving a line. */
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { find } from "../../dom.ts";

export const HEADER_PX = 56;

// Pygments' class names, so that one style sheet colours both.
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "k" },
  { tag: [tags.bool, tags.null], class: "kc" },
  { tag: tags.number, class: "m" },
  { tag: tags.string, class: "s" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.operator, tags.punctuation], class: "o" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

const numberedLines = EditorView.decorations.compute(
  ["doc"],
  ({ doc }) =>
    Decoration.set(Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const attributes = { style: `--indent:${text.search(/[^ ]|$/)};--number:"${index + 1}"` };
      return Decoration.line({ class: "line", attributes }).range(from);
    })),
);

// As in a built listing: a line may wrap after an opening bracket, and never inside ->.
const wrapping = EditorView.decorations.compute(
  ["doc"],
  ({ doc }) =>
    Decoration.set(Array.from(doc.toString().matchAll(/\((?!\))|(?<=\) )->/g), ({ 0: text, index }) => {
      return Decoration.mark({ class: text === "(" ? "opening" : "whole" }).range(index, index + text.length);
    })),
);

const markError = StateEffect.define<number | null>();
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markError))?.value;
    if (line) {
      const { from } = newDoc.line(Math.min(line, newDoc.lines));
      return Decoration.set(Decoration.line({ class: "wrong" }).range(from));
    }
    return docChanged || line === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private view: EditorView;

  constructor(listing: HTMLElement, code: string, label: string, on: { change(): void; run(): void }) {
    const bar = find(".bar", listing.closest(".live")!);
    const run = () => (on.run(), true);
    this.view = new EditorView({
      doc: code,
      extensions: [
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        syntaxHighlighting(colours),
        history(),
        numberedLines,
        wrapping,
        errorLine,
        EditorView.lineWrapping,
        EditorView.scrollMargins.of(() => ({ top: HEADER_PX, bottom: bar.offsetHeight + 8 })),
        keymap.of([{ key: "Ctrl-Enter", run }, { key: "Meta-Enter", run }, indentWithTab]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": `${label}. Escape, then Tab, leaves the editor.` }),
        EditorView.updateListener.of((update) => update.docChanged && on.change()),
      ],
    });
    // Someone tabbing through the page passes straight by. Tab indents once they type or click.
    const { contentDOM } = this.view;
    contentDOM.addEventListener("blur", () => this.view.setTabFocusMode(true));
    contentDOM.addEventListener("pointerup", () => this.view.setTabFocusMode(false));
    contentDOM.addEventListener("keydown", (event) => {
      if (!["Tab", "Shift", "Escape"].includes(event.key)) this.view.setTabFocusMode(false);
      event.stopPropagation(); // from the site's one-key shortcuts
    });
    this.view.setTabFocusMode(true);
    // Draw every line, as for printing. CodeMirror would guess the height of those off screen, and move the page.
    Object.defineProperty(Reflect.get(this.view, "viewState"), "printing", { get: () => true, set() {} });
    listing.replaceWith(this.view.dom);
    // A listing that was touched puts the caret there.
    this.view.dom.addEventListener("touched", (event) => {
      const anchor = this.view.posAtCoords((event as CustomEvent).detail, false);
      this.view.dispatch({ selection: { anchor } });
      this.view.focus();
    });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  set code(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Marks a line, and brings it into view. */
  mark(line: number | null) {
    const { doc } = this.view.state;
    const shown = line ? [EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from)] : [];
    this.view.dispatch({ effects: [markError.of(line), ...shown] });
  }
}
