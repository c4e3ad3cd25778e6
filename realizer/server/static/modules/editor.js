// A text area with line numbers, for one field of the state.

import { createElement } from "./dom.js";
import { addStateListener, state, updateState } from "./state.js";

const MIN_ROW_COUNT = 7;
const MAX_ROW_COUNT = 16;

export class Editor {
  #gutter = createElement("div", { className: "gutter", ariaHidden: true });

  constructor(container, field) {
    this.container = container;
    this.input = createElement("textarea", {
      id: field,
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
    });
    this.input.setAttribute("autocorrect", "off");
    this.input.oninput = () => updateState({ [field]: this.input.value });
    this.input.onscroll = () => (this.#gutter.scrollTop = this.input.scrollTop);
    container.className = "editor";
    container.append(this.#gutter, this.input);
    let shownText;
    addStateListener(() => {
      const text = state[field] ?? "";
      if (text === shownText) return;
      shownText = text;
      // An assignment clears the browser's undo history.
      if (this.input.value !== text) this.input.value = text;
      this.markLines([]);
    });
  }

  // Renders the line numbers, with those in `invalidLines` marked.
  markLines(invalidLines) {
    const lineCount = this.input.value.split("\n").length;
    const createNumber = (_, index) =>
      createElement(
        "div",
        { className: invalidLines.includes(index + 1) ? "invalid" : "" },
        index + 1,
      );
    this.input.rows = Math.min(Math.max(lineCount, MIN_ROW_COUNT), MAX_ROW_COUNT);
    this.input.ariaInvalid = invalidLines.some(Boolean);
    this.#gutter.replaceChildren(...Array.from({ length: lineCount }, createNumber));
    this.#gutter.scrollTop = this.input.scrollTop;
  }

  // Returns a button with `label` that selects `line` and scrolls to it.
  createLineLink(line, label = `Line ${line}`) {
    return createElement(
      "button",
      { className: "link", onclick: () => this.#selectLine(line) },
      label,
    );
  }

  #selectLine(line) {
    const { input } = this;
    const lines = input.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const lineHeight = parseFloat(getComputedStyle(input).lineHeight);
    input.focus({ preventScroll: true });
    input.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    input.scrollTo(0, (line - 0.5) * lineHeight - input.clientHeight / 2);
    this.container.scrollIntoView({ block: "nearest" });
  }
}
