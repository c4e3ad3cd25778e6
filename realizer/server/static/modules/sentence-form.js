// Replacing the plan with that of a typed sentence.

import { postJson } from "./api.js";
import { elements } from "./dom.js";
import { getGrammar } from "./grammar.js";
import { addStateListener, state } from "./state.js";

export function mountSentenceForm(examplePicker) {
  const { sentence: input, "sentence-form": form, "sentence-status": status } = elements;
  let latestRequestId = 0;
  let shownInput;
  const serializeInput = () => JSON.stringify([state.grammar, state.plan]);

  form.onsubmit = async (event) => {
    event.preventDefault();
    const requestId = ++latestRequestId;
    status.textContent = "Parsing…";
    const { plan, exact, error } = await postJson("sentence", {
      grammar: state.grammar,
      sentence: input.value,
    });
    if (requestId !== latestRequestId) return;
    if (plan) examplePicker.replaceFields({ plan, features: {} });
    status.className = error ? "error" : "muted";
    status.textContent =
      error ?? (exact ? "" : "This is the closest plan. Its text differs from your sentence.");
  };

  addStateListener(() => {
    const grammar = getGrammar();
    if (grammar) form.hidden = !grammar.has_parser;
    input.lang = grammar?.language ?? "";
    if (shownInput === serializeInput()) return;
    // A late response must not overwrite an edit.
    shownInput = serializeInput();
    latestRequestId++;
    status.textContent = "";
  });
}
