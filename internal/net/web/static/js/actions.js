import { $, drain, html, icon, refill } from "./dom.js";
import { capitalise, ways, withoutArticle } from "./words.js";

// Actions is the buttons for exits, abilities, quivers and quickslots. Each one only types a command.
export class Actions {
  #obey;
  #passages = {};
  #quivers = [];
  #sap = 0;
  #dashing = false;

  constructor(obey) {
    this.#obey = obey;
  }

  // dashing is whether a dash is waiting for its direction.
  get dashing() {
    return this.#dashing;
  }

  set dashing(on) {
    this.#dashing = on;
    document.body.classList.toggle("dashing", on);
    $("[data-key=D]")?.setAttribute("aria-pressed", on);
  }

  go(way) {
    const { name } = ways[way];
    if (this.#dashing) this.#obey(`dash ${name}`);
    else if (this.#passages[way] === "climb") this.#obey(`climb ${name}`);
    else if (this.#passages[way] === "closed") this.#obey(`open ${name}`);
    else this.#obey(name);
    this.dashing = false;
  }

  // press does what Alt and a key stand for, and reports whether they stand for anything.
  press(key) {
    const button = $(`#actions [data-key="${key}"]`);
    button?.click();
    return Boolean(button);
  }

  // showExits has every direction, and then the exits with names. With no passages, as for the blind, any can be tried.
  showExits(passages) {
    this.#passages = passages ?? {};
    const exitOf = ([way, { name }]) => {
      const passage = passages ? passages[way] : "walk";
      const label = { climb: `climb ${name}`, closed: `open ${name}` }[passage] ?? name;
      const attributes = { class: passage, "data-way": way, "aria-label": label, title: label, disabled: !passage };
      return button(attributes, () => this.go(way), way.toUpperCase());
    };
    const namedOf = ([name, passage]) => {
      const command = passage === "closed" ? `open ${name}` : `go ${name}`;
      return button({ class: `named ${passage}`, "aria-label": command, title: command }, () => this.#obey(command), name);
    };
    const named = Object.entries(this.#passages).filter(([way]) => !Object.hasOwn(ways, way));
    refill($("#exits"), [...Object.entries(ways).map(exitOf), ...named.map(namedOf)]);
  }

  showAbilities(abilities) {
    const common = new Map([["shield", "S"], ["dash", "D"]]);
    const own = abilities.find(({ command }) => !common.has(command));
    const abilityOf = ({ command, sap, wait }) => {
      const key = command === own?.command ? "A" : common.get(command);
      const act = key === "D" ? () => (this.dashing = !this.#dashing) : () => this.#obey(command);
      const made = action(key, common.has(command) ? command : "spark", capitalise(command), `${sap} ${$("#abilities").dataset.unit}`, act);
      made.dataset.sap = sap;
      if (wait > 0) drain(made, 1, wait);
      return made;
    };
    refill($("#abilities"), abilities.map(abilityOf));
    this.dashing = this.#dashing && abilities.some(({ command }) => command === "dash");
    this.showSap(this.#sap);
  }

  showSap(sap) {
    this.#sap = sap;
    for (const ability of $("#abilities").children) ability.classList.toggle("spent", ability.dataset.sap > sap);
  }

  showQuivers(quivers) {
    this.#quivers = quivers;
    const next = this.#nextQuiver();
    const quiverOf = (quiver) => {
      const { kind, arrows, capacity, chosen } = quiver;
      const stock = capacity ? `${arrows}/${capacity}` : "plenty";
      const made = action(quiver === next && "Q", "arrow", capitalise(kind), stock, () => this.#obey(`quiver ${kind}`));
      made.ariaPressed = chosen;
      made.dataset.kind = kind;
      made.classList.toggle("spent", !stocked(quiver));
      return made;
    };
    refill($("#quivers"), quivers.map(quiverOf));
  }

  #nextQuiver() {
    const at = this.#quivers.findIndex(({ chosen }) => chosen);
    const others = [...this.#quivers.slice(at + 1), ...this.#quivers.slice(0, at)];
    return others.find((quiver) => stocked(quiver) && quiver.kind !== this.#quivers[at].kind);
  }

  showQuickslots(slots) {
    const slotOf = ({ slot, name }) => {
      const label = name ? capitalise(withoutArticle(name)) : "Empty";
      const made = action(String(slot % 10), "pouch", label, `slot ${slot}`, () => this.#obey(`use ${slot}`));
      made.classList.toggle("spent", !name);
      return made;
    };
    refill($("#quickslots"), slots.map(slotOf));
  }
}

const stocked = ({ arrows, capacity }) => arrows > 0 || capacity === 0;

function action(key, symbol, label, note, act) {
  const shortcut = key && `Alt+${key}`;
  return button(
    { class: "action", "data-key": key, "aria-keyshortcuts": shortcut, title: shortcut },
    act,
    icon(symbol),
    html("b", {}, label),
    " ",
    html("small", {}, note),
    key && html("kbd", { "aria-hidden": "true" }, key),
  );
}

function button(attributes, act, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  // The line keeps the focus, so that typing goes on and a phone's keyboard stays as it was.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}
