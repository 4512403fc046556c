import { Stored, latestWithin } from "./storage.js";
import { step, ways } from "./words.js";

const mostRooms = 3000;
const mostCharacters = 3;
const storedCharacters = 600_000;
const saveDelay = 5000;

const origin = { x: 0, y: 0, z: 0 };
export const pointKey = ({ x, y, z }) => `${x} ${y} ${z}`;

// routeTo lists the ways to a cell, from the viewer's room.
export const routeTo = (cell) => {
  const route = [];
  for (let at = cell; at.from; at = at.from) route.push(at.via);
  return route.reverse();
};

// Atlas is the rooms that a character has stood in, as the game described them then.
export class Atlas {
  #name;
  // rooms is by number, with the latest visited last.
  #rooms = new Map();
  #saving;
  #known = [];
  #remembered = { key: "", cells: [] };
  // here is the last Room.Info.
  here;

  constructor() {
    addEventListener("pagehide", () => this.#saving && this.#save());
  }

  // known is the rooms that can be reached from here, nearest first. One has no point if its place is taken, or lies beyond a named exit.
  get known() {
    return this.#known;
  }

  belongTo(name) {
    if (name === this.#name) return;
    if (this.#saving) this.#save();
    this.#name = name;
    const [, rooms = []] = shelf().value.find(([owner]) => owner === name) ?? [];
    this.#rooms = new Map(rooms.map((room) => [room.num, room]));
  }

  visit(info) {
    const { num, name, environment: ground, exits, passages } = (this.here = info);
    this.#rooms.delete(num);
    this.#rooms.set(num, { num, name, ground, exits, passages });
    if (this.#rooms.size > mostRooms) this.#rooms.delete(this.#rooms.keys().next().value);
    this.#saving ??= setTimeout(() => this.#save(), saveDelay);
    this.#survey();
  }

  forget() {
    this.#rooms.clear();
    if (this.here) this.visit(this.here);
    this.#save();
  }

  // chart joins what is in sight to what is remembered. Its remembered cells are the same array for as long as they are the same.
  chart({ rooms, creatures }) {
    const live = new Map();
    for (const room of rooms) {
      const from = room.via && [...live.values()].find((cell) => pointKey(step(cell, room.via)) === pointKey(room));
      const num = from ? this.#rooms.get(from.num)?.exits[room.via] : this.here?.num;
      const within = creatures.filter((creature) => pointKey(creature) === pointKey(room));
      live.set(pointKey(room), { ...room, from, num, creatures: within, memory: this.#rooms.get(num) });
    }
    const key = [...live.keys()].join();
    if (key !== this.#remembered.key) {
      const shown = new Set([...live.values()].map(({ num }) => num));
      const cells = this.#known.filter((cell) => live.size > 0 && cell.z === 0 && !live.has(pointKey(cell)) && !shown.has(cell.memory.num));
      this.#remembered = { key, cells };
    }
    return { live: [...live.values()], remembered: this.#remembered.cells };
  }

  #survey() {
    const cellOf = (memory, rest) => ({ memory, exits: memory.passages, creatures: [], ...rest });
    const found = new Map([[this.here.num, cellOf(this.#rooms.get(this.here.num), origin)]]);
    const taken = new Set([pointKey(origin)]);
    for (const from of found.values()) {
      for (const [via, num] of Object.entries(from.memory.exits)) {
        if (found.has(num) || !this.#rooms.has(num)) continue;
        const point = from.x !== undefined && Object.hasOwn(ways, via) && step(from, via);
        const placed = point && !taken.has(pointKey(point));
        if (placed) taken.add(pointKey(point));
        found.set(num, cellOf(this.#rooms.get(num), { from, via, ...(placed && point) }));
      }
    }
    this.#known = [...found.values()];
    this.#remembered = { key: undefined, cells: [] };
  }

  // save reads the shelf again, since another tab may have changed it.
  #save() {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const stored = shelf();
    const others = stored.value.filter(([owner]) => owner !== this.#name);
    stored.value = [...others, [this.#name, latestWithin(storedCharacters, [...this.#rooms.values()])]].slice(-mostCharacters);
  }
}

const shelf = () => new Stored("localStorage", `atlas ${location.pathname}`, []);
