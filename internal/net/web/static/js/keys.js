import { $ } from "./dom.js";

const numberPad = {
  Numpad7: "nw", Numpad8: "n", Numpad9: "ne",
  Numpad4: "w", Numpad6: "e",
  Numpad1: "sw", Numpad2: "s", Numpad3: "se",
  NumpadSubtract: "u", NumpadAdd: "d",
};
const arrows = { ArrowUp: "n", ArrowRight: "e", ArrowDown: "s", ArrowLeft: "w" };
const pages = { PageUp: -1, PageDown: 1 };

// letterOf is the letter or digit of a key that is pressed with Alt. On a Mac,
// Option types characters, which someone in mid-sentence may want, so there the key's place counts only if byPlace.
export function letterOf(event, byPlace) {
  if (/^[a-z\d]$/i.test(event.key)) return event.key.toUpperCase();
  return byPlace ? event.code.match(/^(?:Key|Digit)(.)$/)?.[1] : undefined;
}

// listenForKeys sets up the shortcuts, and sends any other typing to the line.
export function listenForKeys({ actions, aim, entry, exits, log, ownKeys, playing, walker }) {
  const elsewhere = (event) => event.target.matches?.("input:not(#line), select");

  function shortcut(event) {
    if (ownKeys.press(event, entry.empty)) return true;
    if (event.ctrlKey) return false;
    if (event.altKey) {
      const key = letterOf(event, entry.empty);
      return key && actions.press(key);
    }
    if (event.key === "Escape") {
      const busy = aim.command || walker.walking;
      aim.callOff();
      walker.stop();
      return busy;
    }
    const way = !elsewhere(event) && ((entry.empty && numberPad[event.code]) || (aim.command && arrows[event.key]));
    if (way) exits.go(way);
    return way;
  }

  function onKey(event) {
    if (event.metaKey || event.isComposing || $("dialog[open]")) return;
    if (playing() && shortcut(event)) {
      event.preventDefault();
    } else if (event.ctrlKey || elsewhere(event)) {
      return;
    } else if (event.key in pages) {
      event.preventDefault();
      log.turn(pages[event.key]);
    } else if (/^\S$/u.test(event.key) && !event.altKey) {
      entry.focus();
    }
  }

  addEventListener("keydown", onKey, { capture: true });
}
