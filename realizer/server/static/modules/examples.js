// The menu of examples, and undoing the replacement of the user's input.

import { createElement } from "./dom.js";
import { getGrammar } from "./grammar.js";
import { addStateListener, state, updateState } from "./state.js";

export class ExamplePicker {
  #menu = createElement("select", { ariaLabel: "Example" });
  #undoButton = createElement("button", { hidden: true, onclick: () => this.#undo() }, "Undo");
  #examples = [];
  #previousFields = null;
  #replacedFields = null;

  // `section` is the grammar's list of examples. `getFields` returns the state for one of them.
  constructor(container, section, getFields) {
    container.append(this.#undoButton, this.#menu);
    this.#menu.onchange = () =>
      this.replaceFields(getFields(this.#examples[this.#menu.selectedIndex - 1]));
    addEventListener("keydown", (event) => {
      const isUndoKey = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
      if (!isUndoKey || event.target.matches("input") || !this.#undoButton.checkVisibility())
        return;
      event.preventDefault();
      this.#undo();
    });
    addStateListener(() => {
      const examples = getGrammar()?.[section];
      if (examples && examples !== this.#examples) {
        this.#examples = examples;
        const prompt = createElement("option", { disabled: true }, "Examples…");
        this.#menu.replaceChildren(prompt, ...examples.map(({ name }) => new Option(name)));
      }
      const isShown = ({ name, ...fields }) => hasFields(fields);
      this.#menu.selectedIndex = this.#examples.findIndex(isShown) + 1;
      this.#menu.hidden = !this.#examples.length;
      this.#undoButton.hidden = !this.#canUndo();
    });
  }

  // Updates the state with `fields`. After several calls without an edit, Undo reverts them all.
  replaceFields(fields) {
    if (!this.#canUndo())
      this.#previousFields = Object.fromEntries(
        Object.keys(fields).map((name) => [name, state[name]]),
      );
    this.#replacedFields = fields;
    updateState(fields, true);
  }

  #canUndo() {
    return this.#replacedFields !== null && hasFields(this.#replacedFields);
  }

  #undo() {
    if (document.activeElement === this.#undoButton) this.#menu.focus();
    this.#replacedFields = null;
    updateState(this.#previousFields, true);
  }
}

const hasFields = (fields) =>
  Object.entries(fields).every(
    ([name, value]) => typeof value !== "string" || state[name] === value,
  );
