import { does } from "./aim.js";
import { $, button, html, onPress, refill } from "./dom.js";
import { capitalise, withoutArticle } from "./words.js";

// These are the lists in the game's packet that a style of text can name something from.
const namedBy = { monster: ["creatures"], player: ["creatures"], item: ["wares", "lying", "pack", "worn"], coin: ["lying"] };

// Things is all that can be tapped: creatures, items and wares, in the strip, the panels and the text.
// A tap opens a menu, whose commands the game wrote. None is ever made from the text.
export class Things {
  #aim;
  #ownKeys;
  #menu = $("#menu");
  #all = {};
  // chosen is the key of the thing whose menu is open, and opener what was tapped for it.
  #chosen;
  #opener;

  constructor(aim, ownKeys) {
    this.#aim = aim;
    this.#ownKeys = ownKeys;
    onPress("thing", (key, pressed, event) => this.#tap(key, pressed, event));
    $("#foe").addEventListener("click", (event) => this.#tap(this.#keyWhere(["creatures"], ({ kind }) => kind === "foe"), $("#foe"), event));
    $("#log").addEventListener("pointerover", ({ target }) => target.classList.toggle("tappable", Boolean(this.#namedIn(target))));
    $("#log").addEventListener("click", (event) => getSelection().isCollapsed && this.#tap(this.#namedIn(event.target), event.target, event));
    this.#menu.addEventListener("click", ({ target }) => target.closest("button") && this.#close());
    addEventListener("pointerdown", ({ target }) => this.#menu.contains(target) || this.#opener?.contains(target) || this.#close());
    addEventListener("keydown", ({ key, target }) => (key === "Escape" || target.id === "line") && this.#close());
    addEventListener("resize", () => this.#close());
    $("#chips").addEventListener("wheel", ({ deltaY }) => $("#chips").scrollBy(deltaY, 0), { passive: true });
  }

  get names() {
    return ["creatures", "lying", "pack", "worn", "wares"].flatMap((list) => this.#list(list).map(({ name }) => name));
  }

  show(all) {
    this.#all = { ...all, self: all.self && [all.self] };
    const chipOf = (list) => (thing) =>
      this.#button(list, thing, `chip ${thing.kind}${thing.note ? " far" : ""}`, withoutArticle(thing.name), thing.note && html("small", {}, ` ${thing.note}`));
    const creatures = this.#list("creatures");
    // Of those far off, the strip has only the ones that can be more than looked at.
    const [near, far] = [creatures.filter(({ note }) => !note), creatures.filter(({ note }) => note)];
    refill($("#myself"), this.#list("self").map((self) => this.#button("self", self, "chip self", "You")));
    refill($("#around"), [
      ...(all.wares ? [button({ class: "chip coin", "data-panel": "shop" }, "wares")] : []),
      ...near.map(chipOf("creatures")),
      ...this.#list("lying").map(chipOf("lying")),
      ...far.filter(({ choices = [] }) => choices.length > 1).map(chipOf("creatures")),
    ]);
    for (const list of ["pack", "worn", "wares", "techniques"]) refill($(`#${list}`), this.#list(list).map((thing) => this.#rowOf(list, thing)));
    // A menu never changes under a finger. It closes if its thing has gone.
    if (this.#chosen && !this.#find(this.#chosen)) this.#close();
  }

  #list(name) {
    return this.#all[name] ?? [];
  }

  #button(list, thing, style, ...children) {
    return button({ class: style, "data-thing": keyOf(list, thing), "aria-haspopup": "true" }, ...children);
  }

  #rowOf(list, thing) {
    const { name, note, about } = thing;
    const parts = [html("b", {}, capitalise(name)), note && html("i", {}, ` ${note}`), about && html("small", {}, ` ${about}`)];
    return html("li", {}, this.#button(list, thing, "row", ...parts));
  }

  #find(key) {
    const [list] = key.split(" ");
    return this.#list(list).find((thing) => keyOf(list, thing) === key);
  }

  #keyWhere(lists, fits) {
    const found = lists.flatMap((list) => this.#list(list).filter(fits).map((thing) => ({ list, thing })));
    const [best] = found.sort((a, b) => b.thing.name.length - a.thing.name.length);
    return best && keyOf(best.list, best.thing);
  }

  // namedIn finds what a piece of the text names, if that is still to hand.
  #namedIn(span) {
    const style = Object.keys(namedBy).find((each) => span.classList.contains(each));
    if (!style) return undefined;
    const text = span.textContent.toLowerCase();
    const words = new Set(text.split(/[^\p{L}\p{N}-]+/u));
    // A builder's line for a creature may call it by its noun alone.
    const noun = ({ name }) => words.has(name.toLowerCase().split(" ").at(-1));
    return this.#keyWhere(namedBy[style], ({ name }) => text.includes(withoutArticle(name.toLowerCase()))) ?? this.#keyWhere(namedBy[style], noun);
  }

  #tap(key, opener, event) {
    const thing = key && this.#find(key);
    const again = key === this.#chosen;
    this.#close();
    if (!thing || again) return;
    if (this.#aim.throwing && thing.target) {
      this.#aim.at(thing.target);
      return;
    }
    this.#chosen = key;
    this.#opener = opener;
    const own = thing.kind === "self" ? this.#ownKeys.bindings.map(({ command }) => ({ label: command, command })) : [];
    const choiceOf = ({ label, command, needs }) => button(does(command, needs, `${label} ${thing.name}`), needs ? `${label}…` : label);
    this.#menu.ariaLabel = thing.name;
    this.#menu.replaceChildren(html("h2", {}, capitalise(thing.name)), ...[...(thing.choices ?? []), ...own].map(choiceOf));
    this.#menu.showPopover();
    this.#place(opener.getBoundingClientRect());
    if (event.detail === 0) $("button", this.#menu)?.focus(); // it was opened from the keyboard
  }

  // place keeps the menu clear of what opened it, so that a second tap there chooses nothing.
  #place({ left, top, bottom }) {
    const gap = 6;
    const { style } = this.#menu;
    const [above, below] = [top - 2 * gap, innerHeight - bottom - 2 * gap];
    style.maxHeight = `${Math.max(above, below)}px`;
    style.left = "0";
    const { offsetWidth: width, offsetHeight: height } = this.#menu;
    style.left = `${Math.max(Math.min(left, innerWidth - width - gap), gap)}px`;
    style.top = `${height <= above ? top - height - gap : bottom + gap}px`;
  }

  #close() {
    if (!this.#chosen) return;
    const hadFocus = this.#menu.contains(document.activeElement);
    this.#menu.hidePopover();
    if (hadFocus) (this.#opener.matches("button") && this.#opener.isConnected ? this.#opener : $("#line")).focus();
    this.#chosen = this.#opener = undefined;
  }
}

// keyOf tells a thing from its namesakes, by what the game would have it called.
const keyOf = (list, { name, target, choices }) => `${list} ${target ?? (list === "self" ? name : `${choices?.at(-1).command} ${name}`)}`;
