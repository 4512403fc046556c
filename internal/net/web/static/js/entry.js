import { $, announce, styled } from "./dom.js";
import { History } from "./history.js";
import { conceal } from "./secrets.js";
import { latestWithin } from "./storage.js";

const storedCharacters = 50_000;

// Entry is the prompt and the line that is being typed.
export class Entry {
  #input = $("#line");
  #prompt = $("#prompt");
  #history;
  #game;
  #playing = false;
  // offers is what Tab goes round, until another key is pressed.
  #offers = [];

  // The game has send(line, echo), which reports whether the line went, and complete(start), which lists lines that start so.
  constructor(game, history) {
    this.#game = game;
    this.#history = new History(history);
    $("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#submit(this.#input.value)) this.#input.value = "";
    });
    this.#input.addEventListener("keydown", (event) => this.#edit(event));
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    this.#input.addEventListener("pointerdown", () => (this.#offers = []));
  }

  get empty() {
    return this.#input.value === "";
  }

  get saved() {
    return latestWithin(storedCharacters, this.#history.lines);
  }

  ask(prompt, secret, playing) {
    this.#playing = playing;
    this.#prompt.replaceChildren(...styled(prompt));
    // In play the prompt changes with every blow, and a screen reader would read each one out.
    const quiet = playing && !secret;
    this.#prompt.ariaHidden = quiet;
    this.#input.ariaLabel = quiet ? "Command" : this.#prompt.textContent.trim();
    if (secret === this.#secret) return;
    if (this.#secret) this.#input.value = ""; // half a password must not come into view
    this.#input.type = secret ? "password" : "text";
  }

  // forget drops all that the last player typed.
  forget() {
    this.#history = new History();
    if (this.#playing) this.#input.value = "";
  }

  suggest(line) {
    this.#input.value = line;
    this.focus();
  }

  focus() {
    this.#input.focus();
  }

  get #secret() {
    return this.#input.type === "password";
  }

  #submit(line) {
    const shown = this.#secret ? "••••" : conceal(line);
    if (!this.#game.send(line, { prompt: this.#playing ? "› " : this.#prompt.textContent, shown })) return false;
    if (this.#playing && shown === line) this.#history.add(line);
    return true;
  }

  // With nothing to complete, Tab moves the focus as it does anywhere.
  #complete(event) {
    const { value, selectionStart } = this.#input;
    if (!this.#playing || this.#secret || selectionStart < value.length) return;
    if (value !== this.#offers.at(-1)) this.#offers = this.#game.complete(value);
    if (this.#offers.length === 0) return;
    event.preventDefault();
    this.#offers.push(this.#offers.shift());
    this.#input.value = this.#offers.at(-1);
    announce(this.#input.value);
  }

  #edit(event) {
    if (event.isComposing || event.defaultPrevented) return;
    if (event.key === "Tab" && !event.shiftKey) this.#complete(event);
    else this.#offers = [];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Escape") this.#input.value = "";
    if (!step || this.#secret) return;
    event.preventDefault();
    this.#input.value = this.#history.move(step, this.#input.value);
  }

  // Each whole line of a paste is a command, as in a terminal. Any that cannot be sent stay in the field.
  #paste(event) {
    const pasted = event.clipboardData.getData("text");
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#input;
    const lines = (value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)).split(/\r\n|\r|\n/);
    // A login's later lines may be passwords, and its prompts have yet to come.
    while (lines.length > 1 && (this.#playing ? this.#submit(lines[0]) : this.#game.send(lines[0]))) lines.shift();
    this.#input.value = lines.join(";");
  }
}
