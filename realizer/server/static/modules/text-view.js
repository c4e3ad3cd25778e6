// The text, with a button for each word, and with its emphasis and links.

import { createElement, elements, enableArrowKeys, setTabStop } from "./dom.js";

const TAGS = { emphasis_start: "em", strong_start: "strong", link_start: "span" };
const SAFE_PROTOCOLS = ["http:", "https:", "mailto:", "tel:"];

export const mountText = () => enableArrowKeys(elements.text, (button) => button.click());

export function renderText(leaves, createWordButton) {
  elements.text.replaceChildren();
  let parent = elements.text;
  for (const leaf of leaves) {
    if (Object.hasOwn(TAGS, leaf.word_class)) {
      parent = parent.appendChild(createElement(TAGS[leaf.word_class], {}));
      if (leaf.word_class === "link_start")
        Object.assign(parent, { className: "linked", title: leaf.lemma });
    } else if (
      Object.hasOwn(TAGS, leaf.word_class.replace(/_end$/, "_start")) &&
      parent !== elements.text
    ) {
      if (parent.title) parent.append(createLink(parent.title));
      parent = parent.parentElement;
    } else if (leaf.text) parent.append(createWordButton(leaf));
    parent.append(leaf.space);
  }
  setTabStop(elements.text);
}

// The words are buttons, so an arrow after them opens the address.
function createLink(href) {
  if (!SAFE_PROTOCOLS.includes(URL.parse(href, location.href)?.protocol)) return "";
  return createElement("a", {
    href,
    target: "_blank",
    rel: "noopener noreferrer",
    ariaLabel: `Open ${href}`,
  });
}
