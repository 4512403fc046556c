import { $, styled } from "./dom.js";
import { History } from "./history.js";

// A line has a password after the first thing that any of these matches.
const beforePassword = new RegExp(
  [
    /^\s*(connect|create)\s+\S+\s+/.source,
    // One of the game's secret verbs, alone or inside at, force or alias.
    String.raw`(^|;)\s*((at|force|ali\w*)\s.*?\b)?(${$("#entry").dataset.secretWords})\s+`,
    // The word itself, for a verb that is mistyped or reached through an alias.
    /pass?w\S*\s+(?=\S)/.source,
  ].join("|"),
  "i",
);

// Entry is the prompt and the line that is being typed.
export class Entry {
  #input = $("#line");
  #prompt = $("#prompt");
  #history = new History();
  #game;
  #playing = false;

  // The game has send(line), which reports whether the line went, and echo(prompt, typed).
  constructor(game) {
    this.#game = game;
    $("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#submit(this.#input.value)) this.#input.value = "";
    });
    this.#input.addEventListener("keydown", (event) => this.#edit(event));
    this.#input.addEventListener("paste", (event) => this.#paste(event));
  }

  get empty() {
    return this.#input.value === "";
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
    if (!this.#game.send(line)) return false;
    const shown = this.#conceal(line);
    this.#game.echo(this.#playing ? "› " : this.#prompt.textContent, shown);
    if (this.#playing && shown === line) this.#history.add(line);
    return true;
  }

  #conceal(line) {
    const found = line.match(beforePassword);
    if (this.#secret) return "••••";
    return found ? `${line.slice(0, found.index + found[0].length)}••••` : line;
  }

  #edit(event) {
    if (event.isComposing || event.defaultPrevented) return;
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
