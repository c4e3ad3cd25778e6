// The reasons for a word or a clash, with the lines of the grammar.

import { createElement, elements } from "./dom.js";

let isOrderingOpen = false;

const formatPosition = ({ file, line }) => `${file}:${line}`;
const createPosition = (reference) =>
  createElement("span", { className: "muted position" }, formatPosition(reference));

// Returns the lines around the position of `reference`. `excerpts` has them by position.
export function createExcerpt(reference, excerpts) {
  const lines = (excerpts[formatPosition(reference)] ?? []).map(([number, text]) =>
    createElement(
      "div",
      { className: number === reference.line ? "highlighted" : "" },
      `${String(number).padStart(3)}  ${text}`,
    ),
  );
  return createElement("div", { className: "excerpt" }, ...lines);
}

export function createRuleNodes(prefix, reference, excerpts) {
  const summary = createElement(
    "p",
    {},
    `${prefix} `,
    createElement("b", {}, reference.rule),
    " ",
    createPosition(reference),
  );
  return [summary, createExcerpt(reference, excerpts)];
}

function createFormNodes({ forms, formTrace }, excerpts) {
  const names = formTrace?.forms ?? forms;
  const reasons = (formTrace?.reasons ?? []).map((reason) => {
    const text = createElement("code", {}, reason.text);
    if (!reason.file) return createElement("li", {}, text);
    const summary = createElement("summary", {}, text, " ", createPosition(reason));
    return createElement(
      "li",
      {},
      createElement("details", {}, summary, createExcerpt(reason, excerpts)),
    );
  });
  const heading =
    names.length && createElement("p", {}, "Form: ", createElement("b", {}, names.join(", ")));
  return [heading, reasons.length && createElement("ul", { id: "forms" }, ...reasons)].filter(
    Boolean,
  );
}

function showSection(heading, nodes) {
  elements["rule-heading"].textContent = heading;
  elements.rule.replaceChildren(...nodes);
  elements["rule-section"].hidden = !nodes.length;
}

export const hideRule = () => showSection("", []);

export const showClash = (clash, excerpts) =>
  showSection("Clash", createRuleNodes("The search failed in", clash, excerpts));

// It is closed at first, so that the tree stays in view.
function createOrderingNode(word, excerpts) {
  const [summary, excerpt] = createRuleNodes("Ordered by", word, excerpts);
  const properties = {
    id: "ordering",
    open: isOrderingOpen,
    ontoggle: ({ target }) => (isOrderingOpen = target.open),
  };
  return createElement(
    "details",
    properties,
    createElement("summary", {}, ...summary.childNodes),
    excerpt,
  );
}

export function showWord(word, excerpts) {
  const origin = word.from_plan
    ? `from the plan${word.path && `'s ${word.path}`}`
    : "from the grammar";
  showSection("Word", [
    createElement(
      "p",
      {},
      createElement("b", { lang: elements.text.lang }, `“${word.text}”`),
      ` (${word.word_class}) is ${origin}.`,
    ),
    ...createFormNodes(word, excerpts),
    createOrderingNode(word, excerpts),
  ]);
}
