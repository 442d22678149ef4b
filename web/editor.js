// The pseudocode pane: CodeMirror, with marks, breakpoints, indentation and completion.

import { byId, element } from "./dom.js";
import {
  closingIndent,
  INDENT,
  indentOf,
  opensBlock,
  pseudocodeMode,
  wordsFor,
} from "./language.js";

const { CodeMirror } = /** @type {any} */ (window);
const SHORTEST_COMPLETED = 2;
const MARGIN = 40; // Pixels kept in view around a line.

CodeMirror.defineMode("pseudocode", pseudocodeMode);

// The engine counts characters from 1, and CodeMirror UTF-16 units from 0.
const offsetOf = (line, column) => [...line].slice(0, column - 1).join("").length;

export class Editor {
  #cm;
  #onBreakpoints;
  #undo = { marks: [], selected: [], running: [] }; // What takes each kind of decoration off.
  #notes = new WeakMap(); // By line.
  #tabLeaves = false;
  #wantsWord = false;
  #composing = false;
  #heldMarks = null;

  // Calls onEdit(text, caret), onMove(line) and onBreakpoints(line, isSet).
  constructor({ onEdit, onMove, onBreakpoints }) {
    this.#onBreakpoints = onBreakpoints;
    const cm = (this.#cm = CodeMirror(byId("editor"), {
      mode: "pseudocode",
      theme: "nlpt",
      inputStyle: "contenteditable", // A screen reader finds nothing in the other style.
      screenReaderLabel: "Pseudocode. Escape and then Tab leaves the editor.",
      placeholder: "Write one step on each line, such as: read n",
      lineNumbers: true,
      gutters: ["breakpoints", "CodeMirror-linenumbers"],
      indentUnit: INDENT,
      matchBrackets: true,
      dragDrop: false,
      extraKeys: {
        Enter: () => this.#breakLine(),
        Tab: () => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        Backspace: () => this.#unindent(),
        "Ctrl-Space": () => this.#offerWords({ asked: true }),
      },
    }));
    const field = Object.assign(cm.getInputField(), { role: "textbox", ariaMultiLine: "true" });
    field.addEventListener("compositionstart", () => (this.#composing = true));
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      if (this.#heldMarks) setTimeout(() => this.#heldMarks && this.mark(this.#heldMarks), 100);
    });
    cm.on("keydown", (_, event) => {
      if (event.key === "Tab") event.codemirrorIgnore = this.#tabLeaves;
      else if (event.key !== "Shift") this.#tabLeaves = event.key === "Escape";
      // Until it is redrawn, the list of words takes Enter for itself, whatever its keys are.
      if (event.key === "Enter" && !this.#wantsWord) cm.closeHint();
    });
    cm.on("blur", () => (this.#tabLeaves = false));
    cm.on("changes", (_, changes) => {
      this.#heldMarks = null;
      onEdit(cm.getValue(), cm.indexFromPos(cm.getCursor()));
      const { origin, text } = changes.at(-1);
      if (origin !== "complete" && (origin !== "+input" || text.length > 1)) return;
      if (!this.#composing) this.#align({ isWhole: false });
      if (origin === "+input" && !cm.state.completionActive) this.#offerWords({ asked: false });
    });
    cm.on("cursorActivity", () => {
      this.#showBreakpoint();
      onMove(cm.getCursor().line + 1);
    });
    cm.on("gutterClick", (_, index) => this.toggleBreakpoint(index + 1));
    cm.on("renderLine", (_, line, row) => {
      if (this.#notes.has(line)) row.dataset.note = this.#notes.get(line);
    });
    byId("breakpoint").onclick = () => this.toggleBreakpoint();
    // A message that appears below must not cover the line being typed.
    new ResizeObserver(() => {
      cm.setSize();
      if (cm.hasFocus()) cm.scrollIntoView(null);
    }).observe(byId("editor"));
  }

  // A new text, with nothing to undo.
  load(text, { breakpoints = [], readOnly = false } = {}) {
    const cm = this.#cm;
    this.#heldMarks = null;
    for (const kind of Object.keys(this.#undo)) this.#redecorate(kind, () => []);
    cm.swapDoc(CodeMirror.Doc(text, "pseudocode"));
    cm.setOption("readOnly", readOnly);
    cm.getInputField().ariaReadOnly = String(readOnly);
    for (const line of breakpoints) this.#setBreakpoint(line, true);
    this.#showBreakpoint();
  }

  moveTo(line, { focus = false } = {}) {
    const cm = this.#cm;
    if (focus) cm.focus();
    cm.setCursor(line - 1, indentOf(cm.getLine(line - 1) ?? "").length);
    cm.scrollIntoView(null, MARGIN);
  }

  // Each is {line, tone, note}, and perhaps {column, end_column}. A line's first sets its colour.
  mark(marks) {
    // Redrawing a line would break off the word that a phone's keyboard is composing.
    this.#heldMarks = this.#composing ? marks : null;
    if (this.#composing) return;
    this.#redecorate("marks", () => {
      this.#notes = new WeakMap();
      return marks.flatMap(({ line, tone, note, column, end_column }) => {
        const handle = this.#cm.getLineHandle(line - 1);
        if (!handle || !tone) return [];
        const { text } = handle;
        const from = column ? offsetOf(text, column) : text.length;
        const to = end_column ? offsetOf(text, end_column) : text.trimEnd().length;
        const span = from < to ? [from, to] : [indentOf(text).length, text.trimEnd().length];
        const [start, end] = span.map((ch) => ({ line: line - 1, ch }));
        const words = this.#cm.markText(start, end, {
          className: `span ${tone}`,
          attributes: { title: note },
        });
        if (this.#notes.has(handle)) return [() => words.clear()];
        this.#notes.set(handle, note);
        return [() => words.clear(), ...this.#addClass(line, "wrap", tone)];
      });
    });
  }

  select(line) {
    this.#redecorate("selected", () => this.#addClass(line, "background", "selected"));
  }

  // The line that a run is at, or 0.
  showRunning(line) {
    this.#redecorate("running", () => this.#addClass(line, "wrap", "running"));
    if (this.#cm.getLineHandle(line - 1)) this.#reveal(line);
  }

  get breakpoints() {
    const lines = Array.from({ length: this.#cm.lineCount() }, (_, index) => index + 1);
    return lines.filter((line) => this.#hasBreakpoint(line));
  }

  toggleBreakpoint(line = this.#cm.getCursor().line + 1) {
    this.#setBreakpoint(line, !this.#hasBreakpoint(line));
    this.#showBreakpoint();
    this.#onBreakpoints(line, this.#hasBreakpoint(line));
  }

  #hasBreakpoint(line) {
    return Boolean(this.#cm.lineInfo(line - 1)?.gutterMarkers?.breakpoints);
  }

  #setBreakpoint(line, on) {
    if (!this.#cm.getLineHandle(line - 1)) return;
    const dot = on ? element("span", { className: "breakpoint" }) : null;
    this.#cm.setGutterMarker(line - 1, "breakpoints", dot);
  }

  #showBreakpoint() {
    byId("breakpoint").ariaPressed = String(this.#hasBreakpoint(this.#cm.getCursor().line + 1));
  }

  // Scrolls the editor alone, where scrollIntoView would move the whole page too.
  #reveal(line) {
    const { top, bottom } = this.#cm.charCoords({ line: line - 1, ch: 0 }, "local");
    const view = this.#cm.getScrollInfo();
    const lowest = bottom + MARGIN - view.clientHeight;
    this.#cm.scrollTo(null, Math.max(lowest, Math.min(view.top, top - MARGIN)));
  }

  // `decorate` returns the functions that undo it.
  #redecorate(kind, decorate) {
    this.#cm.operation(() => {
      for (const undo of this.#undo[kind]) undo();
      this.#undo[kind] = decorate();
    });
  }

  #addClass(line, where, name) {
    const handle = this.#cm.getLineHandle(line - 1);
    if (!handle) return [];
    this.#cm.addLineClass(handle, where, name);
    return [() => this.#cm.removeLineClass(handle, where, name)];
  }

  #beforeCaret() {
    const { line, ch } = this.#cm.getCursor("from");
    return this.#cm.getLine(line).slice(0, ch);
  }

  #breakLine() {
    this.#align({ isWhole: true });
    const before = this.#beforeCaret();
    const indent = indentOf(before) + (opensBlock(before) ? " ".repeat(INDENT) : "");
    this.#cm.replaceSelection(`\n${indent}`, "end", "+input");
    this.#cm.scrollIntoView(null);
  }

  // Puts a line that ends a block under the line that began it.
  #align({ isWhole }) {
    const cm = this.#cm;
    const { line } = cm.getCursor();
    const text = cm.getLine(line);
    if (cm.somethingSelected() || this.#beforeCaret() !== text) return;
    const above = cm.getRange({ line: 0, ch: 0 }, { line, ch: 0 }).split("\n").reverse();
    const indent = closingIndent(text, above, { isWhole });
    if (indent === null) return;
    cm.replaceRange(indent, { line, ch: 0 }, { line, ch: indentOf(text).length }, "+indent");
  }

  #unindent() {
    const before = this.#beforeCaret();
    if (this.#cm.somethingSelected() || !/^ +$/.test(before)) return CodeMirror.Pass;
    const { line, ch } = this.#cm.getCursor();
    this.#cm.replaceRange("", { line, ch: ch - (ch % INDENT || INDENT) }, { line, ch }, "+delete");
  }

  // Enter takes a word only once the user has shown that they want one: most lines end in a word.
  #offerWords({ asked }) {
    const cm = this.#cm;
    this.#wantsWord = asked;
    const hint = () => {
      const to = cm.getCursor();
      const start = this.#beforeCaret().match(/[\p{L}\p{N}_]{0,80}$/u)[0];
      const from = { line: to.line, ch: to.ch - start.length };
      const isText = ["literal", "comment"].includes(cm.getTokenTypeAt(to));
      if (!asked && (start.length < SHORTEST_COMPLETED || isText)) return null;
      const lines = cm.getValue().split("\n");
      lines[to.line] = lines[to.line].slice(0, from.ch) + lines[to.line].slice(to.ch);
      const list = wordsFor(start, lines);
      return !asked && list[0] === start ? null : { list, from, to };
    };
    const move = (step) => (_, menu) => {
      this.#wantsWord = true;
      menu.moveFocus(step);
    };
    const pick = (_, menu) => menu.pick();
    cm.showHint({
      hint,
      completeSingle: false,
      customKeys: {
        Up: move(-1),
        Down: move(1),
        Tab: pick,
        Enter: pick,
        Esc: (_, menu) => menu.close(),
      },
    });
  }
}
