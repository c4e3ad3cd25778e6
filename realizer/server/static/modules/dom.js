// Creating and navigating elements.

export const elements = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((node) => [node.id, node]),
);

// A string among `children` becomes a text node, and an empty child is omitted.
export function createElement(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Makes `target` the only button of `container` that the Tab key reaches.
export function setTabStop(container, target = container.querySelector("button")) {
  for (const button of container.querySelectorAll("button"))
    button.tabIndex = button === target ? 0 : -1;
}

// The arrow keys, Home and End move between the visible buttons of `container`, and call `onMove`.
export function enableArrowKeys(container, onMove = () => {}) {
  container.addEventListener("keydown", (event) => {
    const buttons = [...container.querySelectorAll("button")].filter((button) =>
      button.checkVisibility(),
    );
    const index = buttons.indexOf(event.target);
    const target =
      buttons[
        { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: buttons.length - 1 }[event.key]
      ];
    if (index < 0 || !target || event.altKey || event.metaKey) return;
    event.preventDefault();
    setTabStop(container, target);
    target.focus();
    onMove(target);
  });
}
