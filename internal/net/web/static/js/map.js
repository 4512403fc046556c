// The maps: what is in sight, among what is remembered.

import { pointKey, routeTo } from "./atlas.js";
import { $, button, html, onPress, refill, svg } from "./dom.js";
import { legendOf, notable, pathsOf, placeOf, roomOf, shadowOf, symbol, viewerOf } from "./tiles.js";
import { capitalise, wayName, ways } from "./words.js";

// reaches are how many rooms a map can show on each side of the viewer.
const reaches = [2, 3, 5, 8, 12];
const usualReach = 3;
const mostPlaces = 200;

export function showRoom({ name, area, haven, pvp, cling }) {
  const tags = [haven && ["good", "safe"], pvp && ["harm", "PvP"], cling && ["warning", "clinging"]].filter(Boolean);
  $("#room").textContent = $("#room").title = name;
  $("#area").replaceChildren(area, ...tags.flatMap(([style, tag]) => [" · ", html("span", { class: style }, tag)]));
}

export function showFacing(way) {
  document.body.style.setProperty("--facing", `${Object.keys(ways).indexOf(way) * 45}deg`);
}

// MapView is one frame with a map in it, and its own zoom.
export class MapView {
  #frame;
  #map;
  #reach;
  #chart = { live: [], remembered: [] };
  // backdrop is the remembered rooms, which are many and seldom change.
  #backdrop = {};

  // onChoose is given the route to a room that is clicked on.
  constructor(frame, reach, onChoose) {
    this.#frame = frame;
    this.#map = $("svg", frame);
    this.#reach = reach;
    const zoom = (by, label, sign) => button({ "data-zoom": by, "aria-label": label, title: label }, sign);
    frame.append(html("div", { class: "zoom" }, zoom(-1, "Zoom in", "+"), zoom(1, "Zoom out", "−")), html("ul", { class: "legend", "aria-hidden": "true" }));
    onPress("zoom", (by) => this.#zoom(Number(by)), frame);
    let turned = 0;
    this.#map.addEventListener("wheel", (event) => {
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < 60) return;
      this.#zoom(Math.sign(turned));
      turned = 0;
    });
    // A map that is redrawn between the press and the release gets the click itself, so the room is found by its place.
    this.#map.addEventListener("click", ({ clientX, clientY }) => {
      const point = document.elementFromPoint(clientX, clientY)?.closest(".room")?.dataset.point;
      const cell = [...this.#chart.live, ...this.#chart.remembered].find((each) => pointKey(each) === point);
      onChoose(cell ? routeTo(cell) : []);
    });
  }

  show(chart) {
    this.#chart = chart;
    const { live, remembered } = chart;
    const legend = $(".legend", this.#frame);
    if (live.length === 0) {
      this.#fit(usualReach);
      this.#map.replaceChildren(symbol("blind", 2));
      this.#map.ariaLabel = "No map: you cannot see.";
      legend.replaceChildren();
      return;
    }
    const level = live.filter(({ z }) => z === 0);
    // On a perch or a face, this level says little, and what lies above and below is worth the space.
    const perched = level.length + remembered.length <= 6;
    const others = live.filter((room) => room.z !== 0 && ((perched && !room.x && !room.y) || notable(room).length > 0));
    const below = perched ? live.filter(({ z }) => z < 0) : [];
    const extent = () => Math.max(1.3, ...[...level, ...others, ...remembered].flatMap(placeOf).map(Math.abs));
    this.#fit(perched && this.#reach === usualReach ? Math.min(extent(), usualReach) : this.#reach);
    this.#map.replaceChildren(
      svg("g", { class: "below" }, ...below.map(shadowOf)),
      this.#backdropOf(remembered),
      ...level.flatMap(pathsOf),
      ...[...level, ...others].map(roomOf),
      viewerOf(live[0].creatures.length > 0),
    );
    this.#map.ariaLabel = `Map. ${live.map(describe).join("") || "Nothing stirs."}`;
    refill(legend, legendOf([...level, ...others]));
  }

  // A frame need not be square, so rooms are drawn well past its reach.
  #backdropOf(cells) {
    if (this.#backdrop.cells !== cells || this.#backdrop.reach !== this.#reach) {
      const near = cells.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= 2.5 * this.#reach);
      this.#backdrop = { cells, reach: this.#reach, drawn: svg("g", { class: "remembered" }, ...near.flatMap(pathsOf), ...near.map(roomOf)) };
    }
    return this.#backdrop.drawn;
  }

  #fit(rooms) {
    const half = rooms + 0.7;
    this.#map.setAttribute("viewBox", `${-half} ${-half} ${2 * half} ${2 * half}`);
  }

  #zoom(by) {
    this.#reach = reaches[reaches.indexOf(this.#reach) + by] ?? this.#reach;
    this.show(this.#chart);
  }
}

// showPlaces lists the nearest room of each name, for those who would rather not point.
export function showPlaces(known) {
  const nearest = new Map();
  for (const { memory } of known.slice(1)) {
    if (nearest.size < mostPlaces && !nearest.has(memory.name)) nearest.set(memory.name, memory.num);
  }
  const names = [...nearest.keys()].sort();
  refill($("#places select"), names.map((name) => html("option", { value: nearest.get(name) }, name)));
  $("#places").hidden = names.length === 0;
}

// describe is a room in words, for a screen reader, if there is anything in it. Its route is one that can be walked.
function describe(room) {
  const things = notable(room);
  if (things.length === 0) return "";
  const legs = [];
  for (let at = room; at.from; at = at.from) {
    const name = (at.from.exits[at.via] === "climb" ? "climb " : "") + wayName(at.via);
    if (legs[0]?.name === name) legs[0].times++;
    else legs.unshift({ name, times: 1 });
  }
  const leg = ({ name, times }) => (times === 1 ? name : name.startsWith("climb ") ? `${name} ${times} times` : `${times} rooms ${name}`);
  return `${capitalise(legs.map(leg).join(", then ") || "here")}: ${things.join(", ")}. `;
}
