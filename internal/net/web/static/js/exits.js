import { $, button, onPress, refill } from "./dom.js";
import { wayName, ways } from "./words.js";

// Exits is the buttons for the ways out of the room.
export class Exits {
  #obey;
  #aim;
  #passages;

  constructor(obey, aim) {
    this.#obey = obey;
    this.#aim = aim;
    // The compass is never rebuilt or disabled, either of which would lose the keyboard's place.
    $("#exits").append(...Object.keys(ways).map((way) => button({ "data-way": way }, way.toUpperCase())));
    onPress("way", (way) => this.go(way));
    onPress("exit", (name) => {
      const way = Object.keys(this.#passages ?? ways).find((each) => wayName(each) === name);
      if (way && getSelection().isCollapsed) this.go(way);
    });
  }

  go(way) {
    if (this.#aim.command) this.#aim.toward(way);
    else this.#obey(this.commandFor(way));
  }

  commandFor(way) {
    const verb = { climb: "climb ", closed: "open " }[this.#passages?.[way]];
    return (verb ?? (Object.hasOwn(ways, way) ? "" : "go ")) + wayName(way);
  }

  // With no passages, as for the blind, any direction can be tried.
  show(passages) {
    this.#passages = passages;
    for (const exit of $("#exits").children) {
      const passage = passages ? passages[exit.dataset.way] : "walk";
      exit.className = passage ?? "";
      exit.ariaLabel = exit.title = this.commandFor(exit.dataset.way);
      exit.ariaDisabled = !passage;
      exit.tabIndex = passage ? 0 : -1;
    }
    const named = Object.keys(passages ?? {}).filter((way) => !Object.hasOwn(ways, way));
    const namedOf = (way) => button({ class: `chip way ${passages[way]}`, "data-way": way, "aria-label": this.commandFor(way) }, way);
    refill($("#named-exits"), named.map(namedOf));
  }
}
