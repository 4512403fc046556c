import { does } from "./aim.js";
import { $, button, drain, html, icon, refill } from "./dom.js";
import { capitalise, withoutArticle } from "./words.js";

const commonKeys = new Map([["shield", "S"], ["dash", "D"]]);

// Actions is the buttons for abilities, quivers and quickslots. Each one only types a command.
export class Actions {
  #aim;
  #sap = 0;
  #slots = [];
  #abilities = [];
  #moves = [];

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
    this.#abilities = abilities.map((ability) => ({ ...ability, readyAt: performance.now() + ability.wait * 1000 }));
    this.#drawAbilities();
  }

  // showMoves adds what each ability costs, and what it must be aimed at.
  showMoves(moves = []) {
    this.#moves = moves;
    this.#drawAbilities();
  }

  #drawAbilities() {
    const abilities = this.#abilities;
    const own = abilities.find(({ command }) => !commonKeys.has(command));
    const abilityOf = ({ command, sap }) => {
      const label = capitalise(command);
      const { cost = `${sap} ${$("#abilities").dataset.unit}`, needs = command === "dash" && "way" } = this.#moves.find((move) => move.command === command) ?? {};
      const key = command === own?.command ? "A" : commonKeys.get(command);
      return action(key, commonKeys.has(command) ? command : "spark", label, cost, { ...does(command, needs, label), "data-sap": sap });
    };
    refill($("#abilities"), abilities.map(abilityOf));
    abilities.forEach(({ wait, readyAt }, i) => {
      const left = Math.max(readyAt - performance.now(), 0) / 1000;
      drain($("#abilities").children[i], left > 0 ? left / wait : 0, left);
    });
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
      const act = thrown ? does(`throw ${slot}`, "landing", `Throw ${name}`) : does(`use ${slot}`);
      return action(slot <= 10 && String(slot % 10), kind === "trap" ? "jaws" : (kind ?? "pouch"), label, `slot ${slot}`, { ...act, "data-holds": kind }, !name);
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
