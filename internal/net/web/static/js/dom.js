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

// A button does what its data attributes say, by way of onPress. So two that look alike are alike, which refill relies on.
export const button = (attributes, ...children) => html("button", { type: "button", ...attributes }, ...children);

// onPress calls act with the value of data-NAME, and the element, whenever one that has it is clicked.
export function onPress(name, act, within = document) {
  within.addEventListener("click", (event) => {
    const pressed = event.target.closest(`[data-${name}]`);
    if (pressed && pressed.ariaDisabled !== "true") act(pressed.dataset[name], pressed, event);
  });
}

// refill replaces those of a group's children that differ, and keeps the keyboard's place among them.
export function refill(group, children) {
  const old = [...group.children];
  const focused = old.findIndex((child) => child.contains(document.activeElement));
  old.slice(children.length).forEach((child) => child.remove());
  children.forEach((child, i) => {
    if (!old[i]) group.append(child);
    else if (!old[i].isEqualNode(child)) old[i].replaceWith(child);
  });
  if (focused < 0 || group.contains(document.activeElement)) return;
  const heir = group.children[focused] ?? group.lastElementChild;
  const takers = [heir, heir?.querySelector("button"), $("#line")];
  takers.find((element) => element?.matches("button, input")).focus();
}

// announce has a screen reader say something that the page only shows.
export function announce(words) {
  $("#spoken").replaceChildren(html("p", {}, words));
}

// drain takes an element's --left from a fraction down to 0.
export function drain(element, fraction, seconds) {
  element.animate({ "--left": [fraction, 0] }, { duration: seconds * 1000, fill: "forwards" });
}
