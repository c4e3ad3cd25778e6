// The menus that override the features of the plan's top level.

import { createElement, elements } from "./dom.js";
import { getGrammar } from "./grammar.js";
import { state, updateState } from "./state.js";
import { countUses, getFeatureDoc } from "./suggestions.js";

let renderedKey;
let lastMenus = {};

export function mountMenus() {
  elements["reset-menus"].onclick = () =>
    updateState({ features: {} }, Object.keys(state.features).length > 0);
  elements["all-menus"].onclick = ({ target }) => {
    const isExpanded = elements.menus.classList.toggle("expanded");
    Object.assign(target, {
      ariaExpanded: isExpanded,
      textContent: isExpanded ? "Show fewer" : "Show all",
    });
  };
}

// `menus` has the values of each feature. Without it, as after a syntax error, the last ones stay.
export function renderMenus(menus = lastMenus, invalidNames = []) {
  // Rebuilding the same controls would take the keyboard's focus away.
  const key = JSON.stringify([state.grammar, (lastMenus = menus)]);
  if (key !== renderedKey) elements.menus.replaceChildren(...sortMenus(menus).map(createMenu));
  renderedKey = key;
  elements["menu-section"].hidden = !elements.menus.firstChild;
  for (const menu of elements.menus.querySelectorAll("select")) {
    const value = state.features[menu.name] ?? "";
    // A link or another grammar can have set a value that this grammar lacks.
    if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
    Object.assign(menu, { value, ariaInvalid: invalidNames.includes(menu.name) });
    menu.parentElement.className = value && "changed";
  }
}

// The features that the grammar's examples use most are first.
function sortMenus(menus) {
  const plans = getGrammar()?.plans ?? [];
  return Object.entries(menus).sort(
    ([left], [right]) => countUses(plans, right) - countUses(plans, left),
  );
}

function createMenu([name, values]) {
  const menu = createElement(
    "select",
    { name },
    ...["", ...values].map((value) => new Option(value, value)),
  );
  menu.onchange = () => {
    const entries = Object.entries({ ...state.features, [name]: menu.value });
    updateState({ features: Object.fromEntries(entries.filter(([, value]) => value)) }, true);
  };
  const vocabulary = getGrammar()?.vocabulary;
  return createElement(
    "label",
    { title: (vocabulary && getFeatureDoc(vocabulary, name)) ?? "" },
    name,
    menu,
  );
}

export function createMenuLink(name) {
  const onclick = () => elements.menus.querySelector(`[name="${CSS.escape(name)}"]`).focus();
  return createElement("button", { className: "link", onclick }, `Menu ${name}`);
}
