import { $, button, html, onPress, refill } from "./dom.js";
import { letterOf } from "./keys.js";
import { conceal } from "./secrets.js";
import { Stored } from "./storage.js";

const most = 40;

// OwnKeys is the keys that the player has given commands to. They come before the page's own.
export class OwnKeys {
  #stored = new Stored("localStorage", `keys ${location.pathname}`, []);
  #obey;
  #form = $("#own-keys");

  constructor(obey) {
    this.#obey = obey;
    const { key } = this.#form.elements;
    key.addEventListener("keydown", (event) => {
      const name = nameOf(event, true);
      if (!name) return;
      event.preventDefault();
      key.value = name;
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
    onPress("unbind", (name) => this.#save(this.#without(name)));
    this.#show();
  }

  // bindings is a list of { key, command }.
  get bindings() {
    return this.#stored.value;
  }

  // press reports whether the key was one of these.
  press(event, lineIsEmpty) {
    const name = nameOf(event, lineIsEmpty);
    const bound = this.bindings.find(({ key }) => key === name);
    if (bound && !event.repeat) this.#obey(bound.command);
    return Boolean(bound);
  }

  #add() {
    const key = tidy(this.#form.elements.key.value);
    const command = this.#form.elements.command.value.trim();
    const others = this.#without(key);
    const problem =
      (!key && "Press F1 to F12, or Alt with a letter or a digit.") ||
      (!command && "Give the command that the key should type.") ||
      (conceal(command) !== command && "A command with a password in it cannot be kept.") ||
      (others.length >= most && `You can have ${most} keys.`);
    $("output", this.#form).textContent = problem || "";
    if (problem) return;
    this.#save([...others, { key, command }]);
    this.#form.reset();
  }

  #without(name) {
    return this.bindings.filter(({ key }) => key !== name);
  }

  #save(bindings) {
    this.#stored.value = bindings;
    this.#show();
  }

  #show() {
    const rowOf = ({ key, command }) =>
      html("li", {}, html("kbd", {}, key), html("code", {}, command), button({ "data-unbind": key, "aria-label": `Remove ${key}` }, "Remove"));
    refill($("ul", this.#form), this.bindings.map(rowOf));
  }
}

// nameOf names a key that can be bound: one that types nothing, and that editing does not need.
function nameOf(event, byPlace) {
  const held = [event.ctrlKey && "Ctrl", event.altKey && "Alt", event.shiftKey && "Shift"].filter(Boolean);
  const key = /^F\d+$/.test(event.key) ? event.key : event.altKey && !event.ctrlKey && letterOf(event, byPlace);
  return key ? [...held, key].join("+") : undefined;
}

// tidy reads a key's name, which on a phone has to be typed.
function tidy(typed) {
  const name = typed.trim().toLowerCase().replace(/[- ]/g, "+").replace(/\b[a-z]/g, (initial) => initial.toUpperCase());
  return /^((Ctrl\+)?(Alt\+)?(Shift\+)?F\d\d?|Alt\+(Shift\+)?[A-Z\d])$/.test(name) ? name : "";
}
