// Rendering a response of /playground/draft, and selecting one of its words.

import { renderChoices } from "./choices-view.js";
import { createElement, elements, setTabStop } from "./dom.js";
import { getGrammar } from "./grammar.js";
import { createMenuLink, renderMenus } from "./menus.js";
import { annotateTree, listLeaves } from "./result-tree.js";
import { hideRule, showClash, showWord } from "./rule-view.js";
import { renderText } from "./text-view.js";
import { renderTree, revealWord } from "./tree-view.js";

let selectedKey;

export function renderResult(result, editor) {
  const { tree, excerpts, notes = [] } = result;
  const buttons = new Map(); // For each word, its button in the text and its button in the tree.
  const lang = (elements.text.lang = elements.paraphrases.lang = getGrammar()?.language ?? "");

  function selectWord(word) {
    const [textButton, treeButton] = buttons.get(word);
    selectedKey = word.key;
    for (const [other, pair] of buttons)
      for (const button of pair) button.ariaCurrent = other === word;
    setTabStop(elements.text, textButton);
    showWord(word, excerpts);
    revealWord(treeButton);
  }

  function createWordButton(word) {
    const button = createElement(
      "button",
      { className: "word", lang, onclick: () => selectWord(word) },
      word.text,
    );
    buttons.set(word, [...(buttons.get(word) ?? []), button]);
    return button;
  }

  if (tree) annotateTree(tree, result.forms ?? []);
  renderText(tree ? listLeaves(tree) : [], createWordButton);
  renderTree(tree, createWordButton);
  renderParaphrases(result.paraphrases?.slice(1) ?? []);
  renderChoices(result);
  renderMenus(result.menus, result.invalid_menus);
  renderError(result, editor);
  elements.notes.replaceChildren(
    ...notes.map(({ line, note }) =>
      createElement("li", {}, editor.createLineLink(line), `: ${note}`),
    ),
  );
  const selectedWord = buttons.keys().find((word) => word.key === selectedKey);
  if (selectedWord) selectWord(selectedWord);
  else if (result.clash) showClash(result.clash, excerpts);
  else hideRule();
}

function renderParaphrases(texts) {
  elements.paraphrases.replaceChildren(...texts.map((text) => createElement("li", {}, text)));
  elements["paraphrase-section"].hidden = !texts.length;
}

function renderError({ error, line, invalid_menus = [], causes = [] }, editor) {
  editor.markLines([line]);
  if (!error) return elements.error.replaceChildren();
  const links = [
    ...(line ? [editor.createLineLink(line)] : []),
    ...invalid_menus.map(createMenuLink),
  ];
  const causeText = causes.map(({ path, value }) => `${path}: ${value}`).join(", ");
  elements.error.replaceChildren(
    ...links.flatMap((link, index) => [link, index < links.length - 1 ? ", " : ": "]),
    error,
    causeText && createElement("p", {}, "Caused by ", createElement("code", {}, causeText)),
  );
}
