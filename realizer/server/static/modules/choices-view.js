// The grammar's choices, grouped by the plan's phrases. Those that give a paraphrase are first.

import { createElement, elements } from "./dom.js";
import { findPhrase, joinText } from "./result-tree.js";
import { createRuleNodes } from "./rule-view.js";

const countParaphrases = (choices) => choices.filter((choice) => choice.paraphrases).length;

export function renderChoices({ choices = [], tree, excerpts }) {
  const groups = [...Map.groupBy(choices, (choice) => choice.path)];
  groups.sort(
    ([, left], [, right]) => Math.sign(countParaphrases(right)) - Math.sign(countParaphrases(left)),
  );
  elements.choices.replaceChildren(
    ...groups.map(([path, group]) => createGroup(path, group, tree, excerpts)),
  );
  elements["choice-section"].hidden = !choices.length;
}

function createGroup(path, choices, tree, excerpts) {
  const { open = [], fixed = [] } = Object.groupBy(choices, (choice) =>
    choice.paraphrases ? "open" : "fixed",
  );
  const phrase = findPhrase(tree, path);
  const summary = createElement(
    "summary",
    {},
    createElement("b", {}, path || "The whole plan"),
    phrase &&
      createElement("span", { className: "phrase", lang: elements.text.lang }, joinText(phrase)),
    createElement("span", { className: "count" }, String(choices.length)),
  );
  const createList = (items) =>
    createElement("ol", {}, ...items.map((choice) => createChoice(choice, excerpts)));
  let fixedNode = createList(fixed);
  if (open.length && fixed.length) {
    const label = createElement(
      "summary",
      { className: "muted" },
      `${fixed.length} without a paraphrase`,
    );
    fixedNode = createElement("details", {}, label, fixedNode);
  }
  return createElement(
    "details",
    { className: "group", open: open.length > 0 },
    summary,
    createList(open),
    fixedNode,
  );
}

function createChoice(choice, excerpts) {
  const [paraphrase] = choice.paraphrases ?? [];
  const summary = createElement(
    "summary",
    {},
    choice.question || choice.rule,
    createElement("code", {}, [choice.text, choice.then].filter(Boolean).join(" → ")),
    paraphrase &&
      createElement(
        "span",
        { className: "alternative" },
        "Otherwise: ",
        createElement("span", { lang: elements.text.lang }, paraphrase),
      ),
  );
  const details = createElement("details", { className: "choice" }, summary);
  details.addEventListener(
    "toggle",
    () => details.append(...createRuleNodes("Chosen in", choice, excerpts)),
    { once: true },
  );
  return createElement("li", {}, details);
}
