// The only ways in which elements are made. Strings become text nodes, so
// nothing that the game sends can be markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// fill leaves out attributes and children that are undefined or false.
function fill(element, attributes, children) {
  const present = (value) => value !== undefined && value !== false;
  for (const [name, value] of Object.entries(attributes)) {
    if (present(value)) element.setAttribute(name, value);
  }
  element.append(...children.filter(present));
  return element;
}

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `symbols.svg#${name}` }));

export const styled = (spans) => spans.map(({ text, style }) => (style ? html("span", { class: style }, text) : text));

// refill replaces a group's buttons, and keeps the keyboard's place among them.
export function refill(group, buttons) {
  const focused = [...group.children].indexOf(document.activeElement);
  group.replaceChildren(...buttons);
  buttons[Math.min(focused, buttons.length - 1)]?.focus();
}

// drain takes an element's --left from a fraction down to 0.
export function drain(element, fraction, seconds) {
  element.animate({ "--left": [fraction, 0] }, { duration: seconds * 1000, fill: "forwards" });
}
