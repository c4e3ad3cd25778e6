// The tab for templates. A template from a link runs only after the user presses Run.

import { createLiveRequest } from "./api.js";
import { createElement } from "./dom.js";
import { Editor } from "./editor.js";
import { ExamplePicker } from "./examples.js";
import { getGrammar } from "./grammar.js";
import { addStateListener, state, updateState } from "./state.js";

const FORMATS = { yaml: "YAML or JSON", csv: "CSV" };

const getExampleFields = ({ template = "", data = "" } = {}) => ({
  template,
  data,
  format: "yaml",
  isTemplateTrusted: true,
});

function createInputSection(field, title, controls) {
  const editor = new Editor(createElement("div", {}), field);
  const label = createElement("h2", {}, createElement("label", { htmlFor: field }, title));
  return [
    editor,
    createElement(
      "section",
      {},
      createElement("div", { className: "heading" }, label, controls),
      editor.container,
    ),
  ];
}

// Returns the tab's panel.
export function mountTemplateTab() {
  const exampleControls = createElement("div", { className: "controls" });
  const options = Object.entries(FORMATS).map(([value, label]) => new Option(label, value));
  const formatMenu = createElement(
    "select",
    { ariaLabel: "Data format", onchange: () => updateState({ format: formatMenu.value }, true) },
    ...options,
  );
  const [templateEditor, templateSection] = createInputSection(
    "template",
    "Template",
    exampleControls,
  );
  const [dataEditor, dataSection] = createInputSection(
    "data",
    "Data",
    createElement("div", { className: "controls" }, formatMenu),
  );
  const results = createElement("ol", { id: "template-results", ariaLive: "polite", tabIndex: -1 });
  const runButton = createElement("button", { className: "primary" }, "Run");
  const consent = createElement(
    "p",
    { id: "consent", hidden: true },
    "This template came from a link. Read it before you run it on this machine.",
    runButton,
  );
  const heading = createElement(
    "div",
    { className: "heading" },
    createElement("h2", {}, "Text"),
    createElement("span", { className: "muted" }, "One for each record"),
  );
  const inputs = createElement("div", { className: "column" }, templateSection, dataSection);
  const panel = createElement(
    "div",
    { id: "templates-panel", className: "panel" },
    inputs,
    createElement("section", {}, heading, consent, results),
  );
  document.querySelector("main").append(panel);
  new ExamplePicker(exampleControls, "templates", getExampleFields);
  runButton.onclick = () => {
    updateState({ isTemplateTrusted: true });
    results.focus();
  };

  function createResultItem({ text, error, template_line, data_line }) {
    if (!error)
      return createElement("li", { className: "output", lang: getGrammar()?.language ?? "" }, text);
    const links = [
      template_line &&
        templateEditor.createLineLink(template_line, `Template line ${template_line}`),
      data_line && dataEditor.createLineLink(data_line, `Data line ${data_line}`),
    ].filter(Boolean);
    return createElement(
      "li",
      { className: "error" },
      ...links.flatMap((link) => [link, ": "]),
      error,
    );
  }

  const renderTemplate = createLiveRequest("template", panel, (response) => {
    const items = response.error ? [response] : (response.results ?? []);
    const notes = (response.notes ?? []).map((note) =>
      createElement("li", { className: "muted" }, note),
    );
    results.replaceChildren(...items.map(createResultItem), ...notes);
    templateEditor.markLines(items.map((item) => item.template_line));
    dataEditor.markLines(items.map((item) => item.data_line));
  });

  let requestedKey;
  addStateListener(() => {
    const grammar = getGrammar();
    if (state.tab !== "templates" || !grammar) return;
    if (state.template === null && grammar.templates)
      return updateState(getExampleFields(grammar.templates[0]));
    formatMenu.value = Object.hasOwn(FORMATS, state.format) ? state.format : "yaml";
    consent.hidden = state.isTemplateTrusted || !state.template;
    const body = {
      grammar: state.grammar,
      source: state.template,
      data: state.data ?? "",
      format: formatMenu.value,
    };
    const key = JSON.stringify([body, state.isTemplateTrusted, grammar.version, grammar.error]);
    if (key === requestedKey) return;
    requestedKey = key;
    renderTemplate(state.isTemplateTrusted && state.template && !grammar.error ? body : null, {
      error: grammar.error,
    });
  });
  return panel;
}
