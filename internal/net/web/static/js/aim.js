import { $, announce, onPress } from "./dom.js";
import { wayName } from "./words.js";

const patience = 15_000;

// does gives the attributes of a button that types a command, or first asks for what that needs: a "way", a "place", a "landing" or "words".
export function does(command, needs, label) {
  if (!needs) return { "data-command": command };
  return needs === "words" ? { "data-suggest": `${command} ` } : { "data-aim": command, "data-needs": needs, "data-label": label };
}

// Aim is a dash, a throw or a technique that is waiting for its direction. So that it never
// takes a later key by surprise, it lapses with any other command, typing or move, and with time.
export class Aim {
  #obey;
  #armed;
  #lapse;

  constructor(obey) {
    this.#obey = obey;
    onPress("aim", (command, pressed) => (command === this.#armed?.command ? this.cancel() : this.#arm(command, pressed.dataset)));
    $("#aim-here").addEventListener("click", () => this.#fire("here"));
    $("#aim-off").addEventListener("click", () => this.callOff());
    $("#line").addEventListener("input", () => this.cancel());
  }

  // command is what is armed, if anything.
  get command() {
    return this.#armed?.command;
  }

  // throwing is whether a room or a creature will do, and not only a direction.
  get throwing() {
    return Boolean(this.#armed) && this.#armed.needs !== "way";
  }

  toward(way, distance = 1) {
    this.#fire(this.throwing && distance > 1 ? `${wayName(way)} ${distance}` : wayName(way));
  }

  at(target) {
    this.#fire(`at ${target}`);
  }

  callOff() {
    if (this.#armed) announce("Called off.");
    this.cancel();
  }

  cancel() {
    clearTimeout(this.#lapse);
    this.#armed = undefined;
    this.show();
  }

  // show must follow any change in the buttons.
  show() {
    document.body.classList.toggle("aiming", Boolean(this.#armed));
    document.body.classList.toggle("throwing", this.throwing);
    $("#aim").hidden = !this.#armed;
    for (const each of document.querySelectorAll("#actions [data-aim]")) each.ariaPressed = each.dataset.aim === this.command;
  }

  #arm(command, { label, needs }) {
    this.cancel();
    this.#armed = { command, needs };
    this.#lapse = setTimeout(() => this.callOff(), patience);
    const question = `${label} ${this.throwing ? "where" : "which way"}?`;
    $("#aim span").textContent = question;
    $("#aim-here").hidden = needs !== "landing";
    this.show();
    announce(`${question} Press an arrow key or an exit, or Escape to call it off.`);
  }

  #fire(where) {
    this.#obey(`${this.command} ${where}`);
  }
}
