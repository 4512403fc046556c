import { wayName } from "./words.js";

// stepTime is how long a step may take before it is taken to have been refused.
const stepTime = 6000;
// flightTime is how long a step is likely to be still on its way.
const flightTime = 1000;

// Walker follows a route one step at a time, and sends each only when the last has led where it should.
export class Walker {
  #page;
  #route = [];
  // awaited is the step under way: { from, way, to, opening, at }.
  #awaited;
  #overdue;
  #view;

  // The page has take(way), which sends the command for an exit, and note(text).
  constructor(page) {
    this.#page = page;
  }

  get walking() {
    return Boolean(this.#awaited);
  }

  start(route) {
    if (performance.now() - this.#awaited?.at < flightTime) return this.stop(); // the route is from a room that is being left
    this.#route = [...route];
    this.#advance(route.length === 1);
  }

  stop() {
    clearTimeout(this.#overdue);
    this.#route = [];
    this.#awaited = undefined;
  }

  // see is told of each change: the room's Room.Info, the cells in sight, and whether there is a foe.
  see(view) {
    this.#view = view;
    if (!this.#awaited) return;
    const { from, way, to, opening } = this.#awaited;
    const { num, passages } = view.room;
    if (num === from && !(opening && passages[way] !== "closed")) return;
    if (num === to) this.#route.shift();
    if (this.#route.length === 0) this.stop();
    else if (num !== to && num !== from) this.#halt("this is not where the map said");
    else if (view.fighting) this.#halt("you are in a fight");
    else this.#advance(false);
  }

  // A step that the player chose by itself is taken whatever it is.
  #advance(chosen) {
    const { room, cells } = this.#view;
    const [way] = this.#route;
    const ahead = cells.find((cell) => cell.from === cells[0] && cell.via === way);
    const passage = room.passages[way];
    if (!passage) return this.#halt(`there is no way ${wayName(way)}`);
    if (!chosen && passage === "climb") return this.#halt(`the way ${wayName(way)} is a climb`);
    if (!chosen && (ahead?.fire || ahead?.trap)) return this.#halt(`there is ${ahead.fire ? "fire" : "a trap"} ahead`);
    clearTimeout(this.#overdue);
    this.#awaited = { from: room.num, way, to: room.exits[way], opening: passage === "closed", at: performance.now() };
    this.#overdue = setTimeout(() => this.stop(), stepTime);
    this.#page.take(way);
  }

  #halt(why) {
    this.stop();
    this.#page.note(`You stop walking: ${why}.`);
  }
}
