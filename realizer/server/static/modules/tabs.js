// Switching between panels.

import { createElement, elements, enableArrowKeys } from "./dom.js";
import { addStateListener, state, updateState } from "./state.js";

// `tabs` maps each name to a label and a panel. The first is the default.
export function mountTabs(tabs) {
  const [defaultName] = Object.keys(tabs);
  for (const [name, [label, panel]] of Object.entries(tabs)) {
    const onclick = () => updateState({ tab: name === defaultName ? null : name }, panel.hidden);
    const button = createElement("button", { role: "tab", onclick }, label);
    button.setAttribute("aria-controls", panel.id);
    Object.assign(panel, { role: "tabpanel", ariaLabel: label });
    elements.tabs.append(button);
    addStateListener(() => {
      const isSelected = name === (Object.hasOwn(tabs, state.tab) ? state.tab : defaultName);
      Object.assign(button, { ariaSelected: isSelected, tabIndex: isSelected ? 0 : -1 });
      panel.hidden = !isSelected;
    });
  }
  enableArrowKeys(elements.tabs, (button) => button.click());
  elements.tabs.hidden = false;
}
