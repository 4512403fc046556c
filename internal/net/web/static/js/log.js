import { $, html, styled } from "./dom.js";

const scrollback = 5000;
// longestLine is where the style sheet wraps, however wide the window.
const longestLine = 100;

// Log is the game's text. It follows the latest line, unless the reader has scrolled back.
export class Log {
  #element = $("#log");
  #latest = $("#latest");
  #following = true;
  #scrolledTo = 0;
  #frame;
  // news is the latest text from the game, which forget spares.
  #news = [];

  // onSuggest is given a command that was clicked on, as far as its first blank to fill in.
  constructor(onSuggest) {
    this.#element.addEventListener("scroll", () => this.#noteScroll());
    this.#element.addEventListener("click", ({ target }) => {
      if (target.matches(".command") && getSelection().isCollapsed) onSuggest(target.textContent.split(/[<[]/)[0]);
    });
    this.#latest.addEventListener("click", () => this.follow());
    new ResizeObserver(() => this.#keepUp()).observe(this.#element);
  }

  add(lines) {
    this.#news = lines.map(lineOf);
    this.#append(this.#news);
  }

  // age makes old news of all the text so far.
  age() {
    this.#news = [];
  }

  // forget clears the log of all but the news, which says why the last player has gone.
  forget() {
    this.#element.replaceChildren(...this.#news);
    this.follow();
  }

  // echo shows what was typed. A screen reader has already spoken it.
  echo(prompt, typed) {
    this.#append([html("p", { class: "echo", "aria-hidden": "true" }, html("span", {}, prompt), typed)]);
    this.follow();
  }

  follow() {
    this.#following = true;
    this.#latest.hidden = true;
    this.#keepUp();
  }

  turn(pages) {
    this.#element.scrollBy(0, pages * this.#element.clientHeight * 0.85);
  }

  // columns is how many characters fit on a line.
  get columns() {
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(this.#element);
    const ruler = html("canvas", {}).getContext("2d");
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = this.#element.clientWidth - 2 * parseFloat(paddingLeft);
    return Math.min(Math.floor(room / ruler.measureText("0").width), longestLine);
  }

  #append(lines) {
    this.#element.append(...lines);
    while (this.#element.childElementCount > scrollback) this.#element.firstElementChild.remove();
    this.#keepUp();
  }

  // One scroll for each frame, however many messages came in it.
  #keepUp() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
    });
  }

  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (scrollHeight - scrollTop - clientHeight < 8) this.#following = true;
    else if (scrollTop < this.#scrolledTo && this.#frame === undefined) this.#following = false;
    this.#scrolledTo = scrollTop;
    this.#latest.hidden = this.#following;
  }
}

// lineOf keeps a line's indent when it wraps, and sets a heading that stands alone as a title.
function lineOf(spans) {
  if (spans.length === 1 && spans[0].style === "heading" && !spans[0].text.includes("  ")) {
    return html("h3", {}, spans[0].text);
  }
  const line = html("p", {}, ...styled(spans));
  const indent = line.textContent.search(/\S/);
  if (indent > 0) line.style.setProperty("--indent", `min(${indent}ch, 45vw)`);
  return line;
}
