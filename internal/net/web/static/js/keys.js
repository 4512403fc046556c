import { $ } from "./dom.js";

const numberPad = {
  Numpad7: "nw", Numpad8: "n", Numpad9: "ne",
  Numpad4: "w", Numpad6: "e",
  Numpad1: "sw", Numpad2: "s", Numpad3: "se",
  NumpadSubtract: "u", NumpadAdd: "d",
};
const arrows = { ArrowUp: "n", ArrowRight: "e", ArrowDown: "s", ArrowLeft: "w" };
const pages = { PageUp: -1, PageDown: 1 };

// listenForKeys sets up the shortcuts, and sends any other typing to the line.
export function listenForKeys({ actions, entry, log, playing }) {
  function shortcut(event) {
    if (event.altKey) {
      // On a Mac, Option types characters, which someone in mid-sentence may want.
      const [, placed] = event.code.match(/^(?:Key|Digit)(.)$/) ?? [];
      const key = /^[a-z\d]$/i.test(event.key) ? event.key.toUpperCase() : entry.empty && placed;
      return key && actions.press(key);
    }
    const way = (entry.empty && numberPad[event.code]) || (actions.dashing && arrows[event.key]);
    if (way) actions.go(way);
    if (event.key === "Escape") actions.dashing = false;
    return way;
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.isComposing || $("dialog[open]")) return;
    if (playing() && shortcut(event)) {
      event.preventDefault();
    } else if (event.key in pages) {
      event.preventDefault();
      log.turn(pages[event.key]);
    } else if (/^\S$/u.test(event.key) && !event.altKey) {
      entry.focus();
    }
  }

  addEventListener("keydown", onKey, { capture: true });
}
