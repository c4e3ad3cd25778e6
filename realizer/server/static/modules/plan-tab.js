// The tab for plans: it explains the plan of the state whenever that or its grammar changes.

import { createLiveRequest } from "./api.js";
import { Completion } from "./completion.js";
import { elements } from "./dom.js";
import { Editor } from "./editor.js";
import { ExamplePicker } from "./examples.js";
import { getGrammar } from "./grammar.js";
import { mountMenus } from "./menus.js";
import { renderResult } from "./plan-result.js";
import { mountSentenceForm } from "./sentence-form.js";
import { addStateListener, state, updateState } from "./state.js";
import { mountText } from "./text-view.js";
import { mountTree } from "./tree-view.js";

export function mountPlanTab() {
  const panel = elements["plans-panel"];
  const editor = new Editor(elements["plan-editor"], "plan");
  const explainPlan = createLiveRequest("draft", panel, (result) => renderResult(result, editor));
  new Completion(editor);
  mountSentenceForm(
    new ExamplePicker(elements["plan-examples"], "plans", ({ plan }) => ({ plan, features: {} })),
  );
  mountText();
  mountTree();
  mountMenus();

  let requestedKey;
  addStateListener(() => {
    const grammar = getGrammar();
    if (state.plan === null && grammar?.plans)
      return updateState({ plan: grammar.plans[0]?.plan ?? "" });
    const body = { grammar: state.grammar, source: state.plan ?? "", features: state.features };
    const key = JSON.stringify([body, grammar && [grammar.version, grammar.error]]);
    if (key === requestedKey) return;
    requestedKey = key;
    if (grammar)
      explainPlan(body.source.trim() && !grammar.error ? body : null, { error: grammar.error });
    else panel.ariaBusy = true;
  });
}
