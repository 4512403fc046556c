import { $, announce, button, html, styled } from "./dom.js";
import { latestWithin } from "./storage.js";

const scrollback = 5000;
// storedCharacters bounds what is kept through a reload.
const storedCharacters = 1_000_000;
// longestLine is where the style sheet wraps, however wide the window.
const longestLine = 100;
const fates = { unsent: "not sent", unknown: "may not have been sent" };

// Log is the game's text. It follows the latest line, unless the reader has scrolled back.
export class Log {
  #element = $("#log");
  #latest = $("#latest");
  #following = true;
  #scrolledTo = 0;
  #size;
  #frame;
  // news is the latest text from the game, which forget spares.
  #news = [];
  // sources has what each line was made from: the game's spans, or an echo.
  #sources = new WeakMap();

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
    this.#news = lines.map((spans) => this.#make(spans));
    this.#append(this.#news);
  }

  // note adds a line of the page's own.
  note(text) {
    this.#append([this.#make([{ text, style: "faint" }])]);
  }

  get lines() {
    return [...this.#element.children];
  }

  get saved() {
    return latestWithin(storedCharacters, this.lines.map((line) => this.#sources.get(line)));
  }

  restore(saved = []) {
    this.#append(saved.map((source) => this.#make(source.fate === "pending" ? { ...source, fate: "unknown" } : source)));
  }

  // reveal scrolls back to a line, and marks it.
  reveal(line) {
    $(".found", this.#element)?.classList.remove("found");
    line.classList.add("found");
    this.#following = false;
    line.scrollIntoView({ block: "center" });
    this.#noteScroll();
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

  // echo shows what was typed, and returns a function to tell what became of it. Only a line that is whole can be sent again.
  echo({ prompt, shown }, whole) {
    const source = { prompt, shown, whole, fate: "pending" };
    const line = this.#make(source);
    this.#append([line]);
    this.follow();
    return (fate) => {
      source.fate = fate;
      line.classList.remove("pending");
      if (fate === "received") return;
      line.replaceWith(this.#make(source));
      announce(`${shown}: ${fates[fate]}.`);
    };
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

  #make(source) {
    const line = Array.isArray(source) ? lineOf(source) : echoOf(source);
    this.#sources.set(line, source);
    return line;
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
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = this.#element;
    // A change of size moves the text too, and that is not the reader's doing.
    const size = `${clientWidth} ${clientHeight}`;
    const byReader = size === this.#size && this.#frame === undefined;
    this.#size = size;
    if (scrollHeight - scrollTop - clientHeight < 8) this.#following = true;
    else if (scrollTop < this.#scrolledTo && byReader) this.#following = false;
    this.#scrolledTo = scrollTop;
    this.#latest.hidden = this.#following;
  }
}

// A screen reader has already spoken what was typed, and need hear of it again only if it was lost.
function echoOf({ prompt, shown, whole, fate }) {
  const lost = fates[fate];
  return html(
    "p",
    { class: `echo ${fate}`, "aria-hidden": !lost && "true" },
    html("span", {}, prompt),
    shown,
    lost && html("em", {}, ` (${lost}) `),
    lost && whole && button({ "data-command": shown }, "Send again"),
  );
}

// waysOf makes each name in a room's list of exits a thing to tap.
const waysOf = (names) =>
  names.split(/(, )/).map((name, i) => (i % 2 ? html("span", { class: "exit" }, name) : html("span", { class: "exit", "data-exit": name }, name)));

// lineOf keeps a line's indent when it wraps, and sets a heading that stands alone as a title.
function lineOf(spans) {
  if (spans.length === 1 && spans[0].style === "heading" && !spans[0].text.includes("  ")) {
    return html("h3", {}, spans[0].text);
  }
  if (spans.length === 2 && spans[0].text === "Exits: " && spans[1].style === "exit") {
    return html("p", {}, spans[0].text, ...waysOf(spans[1].text));
  }
  const line = html("p", {}, ...styled(spans));
  const indent = line.textContent.search(/\S/);
  if (indent > 0) line.style.setProperty("--indent", `min(${indent}ch, 45vw)`);
  return line;
}
