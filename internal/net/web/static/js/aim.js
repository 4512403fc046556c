import { $, announce, onPress } from "./dom.js";
import { wayName } from "./words.js";

const patience = 15_000;

// Aim is a dash or a throw that is waiting for its direction. So that it never
// takes a later key by surprise, it lapses with any other command, typing or move, and with time.
export class Aim {
  #obey;
  #armed;
  #lapse;

  constructor(obey) {
    this.#obey = obey;
    onPress("aim", (command, pressed) => (command === this.#armed?.command ? this.cancel() : this.#arm(command, pressed.dataset.label)));
    $("#aim-here").addEventListener("click", () => this.#fire("here"));
    $("#aim-off").addEventListener("click", () => this.callOff());
    $("#line").addEventListener("input", () => this.cancel());
  }

  // command is what is armed, if anything.
  get command() {
    return this.#armed?.command;
  }

  get throwing() {
    return Boolean(this.#armed?.thrown);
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

  #arm(command, label) {
    this.cancel();
    this.#armed = { command, thrown: command.startsWith("throw ") };
    this.#lapse = setTimeout(() => this.callOff(), patience);
    const question = `${label} ${this.throwing ? "where" : "which way"}?`;
    $("#aim span").textContent = question;
    $("#aim-here").hidden = !this.throwing;
    this.show();
    announce(`${question} Press an arrow key or an exit, or Escape to call it off.`);
  }

  #fire(where) {
    this.#obey(`${this.command} ${where}`);
  }
}
