// The live map. One unit is one room, and the viewer is at the origin.

import { $, html, svg } from "./dom.js";
import { capitalise, count, ways } from "./words.js";

const reach = 3;
const tile = 0.76;
// Other levels are drawn small, at a corner of their place: above to the upper right, below to the lower left.
const storey = { x: 0.48, y: -0.48, scale: 0.55 };

export function showRoom({ name, area, haven, pvp, cling }) {
  const tags = [haven && ["good", "safe"], pvp && ["harm", "PvP"], cling && ["warning", "clinging"]].filter(Boolean);
  $("#room").textContent = $("#room").title = name;
  $("#area").replaceChildren(area, ...tags.flatMap(([style, tag]) => [" · ", html("span", { class: style }, tag)]));
}

export function showFacing(way) {
  $("#map").style.setProperty("--facing", `${Object.keys(ways).indexOf(way) * 45}deg`);
}

// showMap calls go with the way to a neighbouring room that is clicked on.
export function showMap({ rooms, creatures }, go) {
  const map = $("#map");
  if (rooms.length === 0) {
    showRoom({ name: "Darkness", area: "You cannot see" });
    frame(map, reach);
    map.replaceChildren(symbol("blind", 2));
    map.ariaLabel = "No map: you cannot see.";
    return;
  }
  const within = (room) => creatures.filter(({ x, y, z }) => x === room.x && y === room.y && z === room.z);
  const level = rooms.filter(({ z }) => z === 0);
  // On a perch or a face, this level says little, and what lies above and below is worth the space.
  const perched = level.length <= 6;
  const worthShowing = (room) => (perched && !room.x && !room.y) || notable(room, within(room)).length > 0;
  const others = rooms.filter((room) => room.z !== 0 && worthShowing(room));
  const below = perched ? rooms.filter(({ z }) => z < 0) : [];
  const draw = (room) => {
    const drawn = roomOf(room, within(room));
    const way = wayTo(room, rooms[0]);
    if (way) drawn.addEventListener("click", () => go(way));
    drawn.classList.toggle("beside", Boolean(way));
    return drawn;
  };
  frame(map, perched ? Math.max(1.3, ...[...level, ...others].flatMap(placeOf).map(Math.abs)) : reach);
  map.replaceChildren(
    svg("g", { class: "below" }, ...below.map(shadowOf)),
    ...level.flatMap(pathsOf),
    ...[...level, ...others].map(draw),
    viewerOf(within(rooms[0]).length > 0),
  );
  map.ariaLabel = `Map. ${rooms.map((room) => describe(room, within(room))).join("") || "Nothing stirs."}`;
}

function frame(map, rooms) {
  const half = rooms + 0.7;
  map.setAttribute("viewBox", `${-half} ${-half} ${2 * half} ${2 * half}`);
}

const placeOf = ({ x, y, z }) => [x + z * storey.x, y + z * storey.y];

function wayTo({ x, y, z }, here) {
  const vertical = { 1: "u", "-1": "d" }[z];
  const leadsThere = (way) => ways[way].x === x && ways[way].y === y && (x || y ? z === 0 : way === vertical);
  return Object.keys(here.exits).find(leadsThere);
}

const square = (attributes, side = tile) =>
  svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: 0.14, ...attributes });

const symbol = (name, size, x = 0, y = 0) =>
  svg("use", { href: `symbols.svg#${name}`, class: name, x: x - size / 2, y: y - size / 2, width: size, height: size });

const shadowOf = (room) => square({ class: `tile ${room.ground ?? "unseen"}`, transform: `translate(${placeOf(room)})` });

// pathsOf draws each level exit half way, so that one with no way back stops short.
function pathsOf({ x, y, exits }) {
  return Object.entries(exits).flatMap(([way, passage]) => {
    const { x: dx, y: dy } = ways[way];
    if (!dx && !dy) return [];
    const bar = passage === "closed" ? `m${-dy * 0.16} ${dx * 0.16}l${dy * 0.32} ${-dx * 0.32}` : "";
    return svg("path", { class: `path ${passage}${dx && dy ? " slant" : ""}`, d: `M${x} ${y}l${dx / 2} ${dy / 2}${bar}` });
  });
}

function roomOf(room, creatures) {
  const { x, y, z, exits, ground, fire, smoke, dark, scorched, trap } = room;
  const here = !x && !y && !z;
  const surface = (fire && "burning") || (smoke && "smoky") || (scorched && "scorched") || ground || "unseen";
  const place = `translate(${placeOf(room)}) scale(${z ? storey.scale : 1})`;
  const stair = (way, corner) => !z && exits[way] && symbol(`${exits[way] === "climb" ? "climb" : "stair"}-${way}`, 0.32, corner, -corner);
  return svg(
    "g",
    { class: `room${here ? " here" : ""}${z ? " storey" : ""}`, transform: place },
    svg("title", {}, [room.name ?? ((smoke && "Smoke") || (dark && "Darkness") || "Out of sight"), ...notable(room, creatures)].join("\n")),
    square({ class: `tile ${surface}` }),
    surface === ground && !here && creatures.length === 0 && symbol(`ground-${ground}`, 0.46),
    fire && symbol("flame", 0.66),
    smoke && symbol("cloud", 0.72),
    dark && symbol("blind", 0.5),
    trap && symbol("trap", 0.34, 0.2, 0.2),
    stair("u", 0.3),
    stair("d", -0.3),
    ...creatures.map(({ kind }, i) => markerOf(kind, i, creatures.length, here)),
  );
}

// markerOf sets creatures out in pairs, or along the top of the room that the viewer is in.
function markerOf(kind, i, many, here) {
  const across = here ? many : Math.min(many, 2);
  const x = ((i % across) - (across - 1) / 2) * Math.min(0.3, 0.76 / across);
  const y = here ? -0.21 : many > 2 ? Math.floor(i / 2) * 0.3 - 0.15 : 0;
  const size = here || many > 1 ? 0.125 : 0.19;
  const shape = kind === "foe" ? svg("path", { d: "M0-1.35 1.35 0 0 1.35-1.35 0z" }) : svg("circle", { r: 0.9 });
  return svg("g", { class: `marker ${kind}`, transform: `translate(${x} ${y}) scale(${size})` }, shape);
}

function viewerOf(inCompany) {
  const arrow = svg("path", { d: "M0-.17 .12.12 0 .05-.12.12z" });
  return svg("g", { class: "you", transform: inCompany && "translate(0 0.14) scale(0.78)" }, svg("circle", { r: 0.23 }), arrow);
}

const notable = (room, creatures) => [...creatures.map(({ name }) => name), ...["fire", "smoke", "trap"].filter((hazard) => room[hazard])];

// describe is a room in words, for a screen reader, if there is anything in it.
function describe(room, creatures) {
  const things = notable(room, creatures);
  const leg = (rooms, less, more) => rooms && `${count(Math.abs(rooms), "room")} ${rooms < 0 ? less : more}`;
  const where = [leg(room.y, "north", "south"), leg(room.x, "west", "east"), leg(room.z, "down", "up")].filter(Boolean);
  return things.length ? `${capitalise(where.join(", ") || "here")}: ${things.join(", ")}. ` : "";
}
