// The entry point. Text from a plan, data or a grammar reaches the page as text nodes, never as markup.

import { postJson } from "./modules/api.js";
import { elements } from "./modules/dom.js";
import { watchGrammar } from "./modules/grammar.js";
import { mountPlanTab } from "./modules/plan-tab.js";
import { mountTabs } from "./modules/tabs.js";

const [catalog, tabNames] = await Promise.all([
  fetch("grammars").then((response) => response.json()),
  postJson("tabs"),
]);
mountPlanTab();
if (tabNames.includes?.("templates")) {
  const { mountTemplateTab } = await import("./modules/template-tab.js");
  mountTabs({
    plans: ["Plans", elements["plans-panel"]],
    templates: ["Templates", mountTemplateTab()],
  });
}
watchGrammar(catalog);
