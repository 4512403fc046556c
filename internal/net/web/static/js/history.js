const remembered = 500;

// History is the commands typed so far, and a place among them.
export class History {
  #lines;
  #place;
  #draft = "";

  constructor(lines = []) {
    this.#lines = lines;
    this.#place = lines.length;
  }

  get lines() {
    return this.#lines;
  }

  add(line) {
    if (line.trim() && line !== this.#lines.at(-1)) this.#lines = [...this.#lines, line].slice(-remembered);
    this.#place = this.#lines.length;
  }

  // move goes back (-1) or on (1) from what is showing, and returns what to show.
  move(step, showing) {
    if (this.#place === this.#lines.length) this.#draft = showing;
    this.#place = Math.min(Math.max(this.#place + step, 0), this.#lines.length);
    return this.#lines[this.#place] ?? this.#draft;
  }
}
