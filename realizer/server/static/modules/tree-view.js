// The tree, which can be zoomed and folded.

import { createElement, elements, enableArrowKeys, setTabStop } from "./dom.js";
import { joinText } from "./result-tree.js";

const MIN_LEGIBLE_ZOOM = 0.7;
const MIN_ZOOM = 0.05;
const MAX_ZOOM = 2;
const ZOOM_FACTOR = 1.25;

const { tree } = elements;
const foldedKeys = new Set();
// With `fixedZoom` null, the tree shrinks to fit, but not below `minZoom`.
let fixedZoom = null;
let minZoom = MIN_LEGIBLE_ZOOM;

export function mountTree() {
  const getZoom = () => Number(tree.firstChild.style.zoom);
  elements["zoom-in"].onclick = () => setZoom(Math.min(getZoom() * ZOOM_FACTOR, MAX_ZOOM));
  elements["zoom-out"].onclick = () => setZoom(Math.max(getZoom() / ZOOM_FACTOR, MIN_ZOOM));
  elements["zoom-fit"].onclick = () => setZoom(null);
  elements["fold-all"].onclick = () =>
    setFolded(tree.querySelectorAll(":scope > li > ul > li:has(> ul)"), true);
  elements["unfold-all"].onclick = () => setFolded(tree.querySelectorAll("li:has(> ul)"), false);
  enableArrowKeys(tree);
  addEventListener("resize", applyZoom);
  new IntersectionObserver(applyZoom).observe(tree); // A hidden tree has no width.
}

export function renderTree(root, createWordButton) {
  function createItem(node) {
    const role = createElement("small", {}, node.role);
    if (!node.children) return node.text && createElement("li", {}, role, createWordButton(node));
    const title = Object.entries(node.features)
      .map((pair) => pair.join(": "))
      .join("\n");
    const button = createElement("button", { className: "category", title }, node.category);
    const summary = createElement(
      "span",
      { className: "summary", lang: elements.text.lang },
      joinText(node),
    );
    const item = createElement(
      "li",
      {},
      role,
      button,
      summary,
      createElement("ul", {}, ...node.children.map(createItem)),
    );
    item.dataset.key = node.key;
    button.ariaExpanded = !foldedKeys.has(node.key);
    button.onclick = () => setFolded([item], !foldedKeys.has(node.key), button);
    return item;
  }
  elements["tree-section"].hidden = !root;
  tree.replaceChildren(...(root ? [createItem(root)] : []));
  setTabStop(tree);
  applyZoom();
}

// Unfolds the phrases that contain the word `button`, and scrolls the tree to it.
export function revealWord(button) {
  const ancestors = [...tree.querySelectorAll("li:has(> ul)")].filter((item) =>
    item.contains(button),
  );
  setFolded(ancestors, false, button);
}

function setFolded(items, isFolded, tabStop = undefined) {
  for (const item of items) {
    foldedKeys[isFolded ? "add" : "delete"](item.dataset.key);
    item.querySelector("button").ariaExpanded = !isFolded;
  }
  setTabStop(tree, tabStop);
  applyZoom();
  if (tabStop) scrollToButton(tabStop);
}

function setZoom(zoom) {
  [fixedZoom, minZoom] = [zoom, MIN_ZOOM];
  applyZoom();
  scrollToButton(tree.querySelector('[tabindex="0"]'));
}

function applyZoom() {
  const root = tree.firstChild;
  if (!root || !tree.clientWidth) return;
  const scrollLeft = tree.scrollLeft;
  let zoom = fixedZoom ?? 1;
  root.style.zoom = zoom;
  // Borders and small text do not scale exactly, so one step may not be enough.
  while (fixedZoom === null && zoom > minZoom && tree.scrollWidth > tree.clientWidth) {
    root.style.zoom = zoom = Math.max(minZoom, (0.99 * zoom * tree.clientWidth) / tree.scrollWidth);
  }
  tree.scrollLeft = scrollLeft;
}

// Only the tree scrolls. `scrollIntoView` would also move the page away from the text.
function scrollToButton(button) {
  const [box, frame] = [button.getBoundingClientRect(), tree.getBoundingClientRect()];
  if (box.left < frame.left || box.right > frame.right)
    tree.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
  if (box.top < frame.top || box.bottom > frame.bottom)
    tree.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
}
