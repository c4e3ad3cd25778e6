// The list of suggestions at an editor's caret.

import { createElement } from "./dom.js";
import { getGrammar } from "./grammar.js";
import { listSuggestions } from "./suggestions.js";
import { findContext } from "./yaml-context.js";

export class Completion {
  #list = createElement("ul", {
    id: "suggestions",
    role: "listbox",
    ariaLabel: "Suggestions",
    tabIndex: -1,
  });
  #doc = createElement("p", { className: "muted" });
  #popup = createElement("div", { className: "completion", hidden: true }, this.#doc, this.#list);
  #input;
  #context;
  #items = [];
  #activeIndex = 0;

  constructor(editor) {
    const input = (this.#input = editor.input);
    editor.container.append(this.#popup);
    input.ariaAutoComplete = "list";
    input.setAttribute("aria-controls", this.#list.id);
    input.addEventListener("input", (event) => {
      // Pasting and undoing are not typing.
      const isTyping =
        event.inputType === "deleteContentBackward" ||
        event.inputType === "insertCompositionText" ||
        event.data?.length === 1;
      if (isTyping) this.#open(false);
      else this.#close();
    });
    input.addEventListener("keydown", (event) => this.#handleKey(event) && event.preventDefault());
    for (const type of ["blur", "pointerdown", "wheel"])
      input.addEventListener(type, () => this.#close(), { passive: true });
    this.#popup.onmousedown = (event) => event.preventDefault(); // The editor keeps the focus.
  }

  // Unless `isRequested`, an empty key opens nothing, so that Enter and Tab keep their meaning.
  #open(isRequested) {
    const { value, selectionEnd } = this.#input;
    const grammar = getGrammar();
    const context = (this.#context = grammar?.vocabulary && findContext(value, selectionEnd));
    if (!context || (!isRequested && context.key === null && !context.prefix)) return this.#close();
    const { items, doc = "" } = listSuggestions(grammar, context);
    if (!items.length) return this.#close();
    this.#items = items;
    this.#doc.textContent = doc;
    this.#list.replaceChildren(...items.map((item, index) => this.#createOption(item, index)));
    const lines = value.slice(0, selectionEnd - context.prefix.length).split("\n");
    const { scrollLeft, scrollTop } = this.#input;
    this.#popup.style.setProperty(
      "--caret-left",
      `calc(${lines.at(-1).length}ch - ${scrollLeft}px)`,
    );
    this.#popup.style.setProperty("--caret-bottom", `calc(${lines.length}lh - ${scrollTop}px)`);
    this.#popup.hidden = false;
    this.#activateOption(0);
  }

  #createOption({ text, doc }, index) {
    const properties = {
      id: `suggestion-${index}`,
      role: "option",
      onclick: () => this.#acceptOption(index),
    };
    return createElement(
      "li",
      properties,
      createElement("code", {}, text),
      createElement("span", { className: "muted" }, doc),
    );
  }

  #close() {
    this.#popup.hidden = true;
    this.#input.removeAttribute("aria-activedescendant");
  }

  #activateOption(index) {
    const options = [...this.#list.children];
    this.#activeIndex = (index + options.length) % options.length;
    const active = options[this.#activeIndex];
    for (const option of options) option.ariaSelected = option === active;
    this.#input.setAttribute("aria-activedescendant", active.id);
    active.scrollIntoView({ block: "nearest" });
  }

  #acceptOption(index) {
    const { key, prefix, suffix } = this.#context;
    const { value, selectionEnd } = this.#input;
    const end = selectionEnd + suffix.match(/^\S*/)[0].length;
    const separator = key === null && value[end] !== ":" ? ": " : "";
    this.#input.setSelectionRange(selectionEnd - prefix.length, end);
    // Unlike an assignment, this keeps the browser's undo history.
    document.execCommand("insertText", false, this.#items[index].text + separator);
    if (separator) this.#open(false);
    else this.#close();
  }

  // Returns whether the key of `event` was consumed.
  #handleKey({ key, ctrlKey, shiftKey, isComposing }) {
    if (ctrlKey && key === " ") {
      this.#open(true);
      return true;
    }
    if (this.#popup.hidden || isComposing) return false;
    const isComplete =
      this.#context.key !== null && this.#items[this.#activeIndex].text === this.#context.prefix;
    if (key === "ArrowDown" || key === "ArrowUp")
      this.#activateOption(this.#activeIndex + (key === "ArrowUp" ? -1 : 1));
    else if ((key === "Enter" || key === "Tab") && !shiftKey && !isComplete)
      this.#acceptOption(this.#activeIndex);
    else if (key === "Escape") this.#close();
    else {
      if (/^(Arrow|Home|End|Page)/.test(key)) this.#close();
      return false;
    }
    return true;
  }
}
