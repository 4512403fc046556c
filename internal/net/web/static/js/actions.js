import { $, button, drain, html, icon, refill } from "./dom.js";
import { capitalise, withoutArticle } from "./words.js";

const commonKeys = new Map([["shield", "S"], ["dash", "D"]]);

// Actions is the buttons for abilities, quivers and quickslots. Each one only types a command.
export class Actions {
  #aim;
  #sap = 0;
  #slots = [];

  constructor(aim) {
    this.#aim = aim;
  }

  // press does what Alt and a key stand for, and reports whether they stand for anything.
  press(key) {
    const pressed = $(`#actions [data-key="${key}"], #tools [data-key="${key}"], #tabs [data-key="${key}"]`);
    pressed?.click();
    return Boolean(pressed);
  }

  showAbilities(abilities) {
    const own = abilities.find(({ command }) => !commonKeys.has(command));
    const abilityOf = ({ command, sap }) => {
      const label = capitalise(command);
      const does = command === "dash" ? { "data-aim": command, "data-label": label } : { "data-command": command };
      const key = command === own?.command ? "A" : commonKeys.get(command);
      return action(key, commonKeys.has(command) ? command : "spark", label, `${sap} ${$("#abilities").dataset.unit}`, { ...does, "data-sap": sap });
    };
    refill($("#abilities"), abilities.map(abilityOf));
    abilities.forEach(({ wait }, i) => drain($("#abilities").children[i], wait > 0 ? 1 : 0, wait));
    this.#aim.show();
    this.showSap(this.#sap);
  }

  showSap(sap) {
    this.#sap = sap;
    for (const ability of $("#abilities").children) ability.classList.toggle("spent", ability.dataset.sap > sap);
  }

  showQuivers(quivers) {
    const at = quivers.findIndex(({ chosen }) => chosen);
    const next = [...quivers.slice(at + 1), ...quivers.slice(0, at)].find((quiver) => stocked(quiver) && quiver.kind !== quivers[at].kind);
    const quiverOf = (quiver) => {
      const { kind, arrows, capacity, chosen } = quiver;
      const attributes = { "data-command": `quiver ${kind}`, "data-kind": kind, "aria-pressed": String(chosen) };
      return action(quiver === next && "Q", "arrow", capitalise(kind), capacity ? `${arrows}/${capacity}` : "plenty", attributes, !stocked(quiver));
    };
    refill($("#quivers"), quivers.map(quiverOf));
  }

  showQuickslots(slots) {
    const armed = this.#slots.find(({ slot }) => this.#aim.command === `throw ${slot}`);
    if (armed && armed.id !== slots[armed.slot - 1]?.id) this.#aim.cancel();
    this.#slots = slots;
    const slotOf = ({ slot, name, kind }) => {
      const label = name ? capitalise(withoutArticle(name)) : "Empty";
      const thrown = kind === "bomb" || kind === "smoke";
      const does = thrown ? { "data-aim": `throw ${slot}`, "data-label": `Throw ${name}` } : { "data-command": `use ${slot}` };
      return action(slot <= 10 && String(slot % 10), kind === "trap" ? "jaws" : (kind ?? "pouch"), label, `slot ${slot}`, { ...does, "data-holds": kind }, !name);
    };
    refill($("#quickslots"), slots.map(slotOf));
    this.#aim.show();
  }
}

const stocked = ({ arrows, capacity }) => arrows > 0 || capacity === 0;

function action(key, symbol, label, note, attributes, spent) {
  const shortcut = key && `Alt+${key}`;
  return button(
    { class: spent ? "action spent" : "action", "data-key": key, "aria-keyshortcuts": shortcut, title: shortcut ? `${label} (${shortcut})` : label, ...attributes },
    icon(symbol),
    html("b", {}, label),
    " ",
    html("small", {}, note),
    key && html("kbd", { "aria-hidden": "true" }, key),
  );
}
