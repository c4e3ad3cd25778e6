// The selected grammar's description, which is loaded again when its files change.

import { postJson } from "./api.js";
import { elements } from "./dom.js";
import { addStateListener, notifyListeners, state, updateState } from "./state.js";

const POLL_INTERVAL_MS = 700;

// It has `name`, `version`, and either `error` or the fields of /playground/grammar.
let description = {};
let requestedName;
let latestRequestId = 0;

// Returns the description of the selected grammar, or null while it loads.
export const getGrammar = () => (description.name === state.grammar ? description : null);

async function refreshGrammar() {
  const name = state.grammar;
  const requestId = ++latestRequestId;
  const { version } = await postJson("version", { grammar: name });
  if (description.name === name && description.version === version && !description.error) return;
  const response = await postJson("grammar", { grammar: name });
  if (requestId !== latestRequestId) return;
  description = { ...response, name, version };
  notifyListeners();
}

async function pollGrammar() {
  if (!document.hidden) await refreshGrammar();
  setTimeout(pollGrammar, POLL_INTERVAL_MS);
}

// An edited input is kept. An unedited example is replaced by the new grammar's first.
function selectGrammar(name) {
  const isExample = (field, examples = []) =>
    examples.some((example) => example[field] === state[field]);
  const hasPlan = state.plan?.trim() && !isExample("plan", description.plans);
  const isTemplateExample =
    isExample("template", description.templates) && isExample("data", description.templates);
  updateState(
    {
      grammar: name,
      ...(!hasPlan && { plan: null }),
      ...(isTemplateExample && { template: null }),
    },
    true,
  );
}

// `catalog` is the response of /grammars.
export function watchGrammar(catalog) {
  const menu = elements.grammar;
  menu.append(...catalog.grammars.map((name) => new Option(name)));
  menu.onchange = () => selectGrammar(menu.value);
  requestedName = state.grammar ?? catalog.default;
  addStateListener(() => {
    if (state.grammar === null) return updateState({ grammar: catalog.default });
    menu.value = state.grammar;
    if (requestedName === state.grammar) return;
    requestedName = state.grammar;
    refreshGrammar();
  });
  notifyListeners();
  pollGrammar();
}
