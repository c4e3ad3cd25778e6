// The user's input, stored in the URL's fragment. A field that the fragment lacks is null.

const FIELDS = ["grammar", "tab", "plan", "template", "data", "format"];
const FEATURE_PREFIX = "set.";
const RETRY_DELAY_MS = 1000;

const listeners = [];
let retryTimer;

export const state = readState();

function readState() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const features = [...parameters].filter(([name]) => name.startsWith(FEATURE_PREFIX));
  return {
    ...Object.fromEntries(
      FIELDS.map((name) => [name, parameters.get(name)?.replaceAll(/\r\n?/g, "\n") ?? null]),
    ),
    features: Object.fromEntries(
      features.map(([name, value]) => [name.slice(FEATURE_PREFIX.length), value]),
    ),
    // This is in the history entry and not in the URL, so that a link cannot set it.
    isTemplateTrusted: history.state?.isTemplateTrusted === true,
  };
}

function writeState(isNewEntry) {
  const parameters = new URLSearchParams([
    ...FIELDS.filter((name) => state[name] !== null).map((name) => [name, state[name]]),
    ...Object.entries(state.features).map(([name, value]) => [FEATURE_PREFIX + name, value]),
  ]);
  const [entry, fragment] = [{ isTemplateTrusted: state.isTemplateTrusted }, `#${parameters}`];
  clearTimeout(retryTimer);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](entry, "", fragment);
  } catch {
    // Browsers limit the rate of these calls. Some throw, and others ignore the call.
  }
  if (location.hash !== fragment) retryTimer = setTimeout(writeState, RETRY_DELAY_MS, isNewEntry);
}

// Applies `changes`. With `isNewEntry`, the Back button reverts them.
export function updateState(changes, isNewEntry = false) {
  Object.assign(state, changes);
  writeState(isNewEntry);
  notifyListeners();
}

export const addStateListener = (listener) => listeners.push(listener);

export function notifyListeners() {
  for (const listener of listeners) listener();
}

addEventListener("popstate", () => {
  clearTimeout(retryTimer);
  Object.assign(state, readState());
  notifyListeners();
});
