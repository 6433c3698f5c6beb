// CodeMirror, for Python. It lives in a shadow root, the only place where the page's
// Content-Security-Policy lets it add its styles. Its colours are the style sheet's properties.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const LOOK = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.5" },
    ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
    ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
    ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px" },
    ".running": { background: "var(--accent-soft)", boxShadow: "inset 3px 0 var(--accent)" },
    ".faulty": { background: "var(--bad-soft)", boxShadow: "inset 3px 0 var(--bad)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent-ink)", fontWeight: "700" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--variable-i)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];

const BEHAVIOUR = [
  pythonLanguage,
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  lineNumbers(),
  history(),
  // Code that is pasted from a document often has no-break spaces, which Python refuses.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
  // To type over coloured text, Chromium adds an inline style, which the page's policy refuses.
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
      view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
      return true;
    },
  }),
  // Ctrl+Enter is the page's.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
];

export class Editor {
  #view;
  #extensions;
  #label = new Compartment();
  #mark = new Compartment();

  /**
   * @param {HTMLElement} host
   * @param {(text: string) => void} onEdit Told of the user's changes only.
   */
  constructor(host, onEdit) {
    const listener = EditorView.updateListener.of(({ transactions, state }) => {
      const isEdited = transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote));
      if (isEdited) onEdit(state.doc.toString());
    });
    this.#extensions = [LOOK, BEHAVIOUR, listener, this.#label.of([]), this.#mark.of([])];
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  /**
   * Shows another program, with nothing to undo.
   * @param {string} doc
   */
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /**
   * Changes the text in one step that can be undone.
   * @param {string} text
   */
  setText(text) {
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }

  /** @param {string} label */
  setLabel(label) {
    // With a tab index, checkers of accessibility see that the keyboard can scroll the text.
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /**
   * Highlights one line and scrolls to it, or highlights none.
   * @param {number | undefined} number From 1.
   * @param {boolean} isFaulty
   */
  mark(number, isFaulty) {
    const { doc } = this.#view.state;
    if (!number) return this.#view.dispatch({ effects: this.#mark.reconfigure([]) });
    const { from } = doc.line(Math.min(number, doc.lines));
    const line = Decoration.line({ class: isFaulty ? "faulty" : "running" }).range(from);
    const highlight = this.#mark.reconfigure(EditorView.decorations.of(Decoration.set(line)));
    // A mistake is usually a few lines above the one where the call ends.
    const yMargin = this.#view.scrollDOM.clientHeight / 3;
    this.#view.dispatch({ effects: [highlight, EditorView.scrollIntoView(from, { yMargin })] });
  }
}
