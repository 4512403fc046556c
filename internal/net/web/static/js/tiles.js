// How the map's rooms and marks are drawn. One unit is one room, and the viewer is at the origin.

import { pointKey } from "./atlas.js";
import { html, svg } from "./dom.js";
import { ways } from "./words.js";

const tile = 0.76;
// Other levels are drawn small, at a corner of their place: above to the upper right, below to the lower left.
const storey = { x: 0.48, y: -0.48, scale: 0.55 };

export const placeOf = ({ x, y, z }) => [x + z * storey.x, y + z * storey.y];

export const notable = (room) => [...room.creatures.map(({ name }) => name), ...["fire", "smoke", "trap"].filter((hazard) => room[hazard])];

const kindOf = ({ kind, friendly }) => (kind === "npc" ? (friendly ? "friend" : "monster") : kind);

const square = (attributes, side = tile) =>
  svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx: 0.14, ...attributes });

export const symbol = (name, size, x = 0, y = 0) =>
  svg("use", { href: `symbols.svg#${name}`, class: name, x: x - size / 2, y: y - size / 2, width: size, height: size });

export const shadowOf = (room) => square({ class: `tile ${room.ground ?? "unseen"}`, transform: `translate(${placeOf(room)})` });

// pathsOf draws each level exit half way, so that one with no way back stops short.
export function pathsOf({ x, y, exits }) {
  return Object.entries(exits).flatMap(([way, passage]) => {
    const { x: dx, y: dy } = Object.hasOwn(ways, way) ? ways[way] : {};
    if (!dx && !dy) return [];
    const bar = passage === "closed" ? `m${-dy * 0.16} ${dx * 0.16}l${dy * 0.32} ${-dx * 0.32}` : "";
    return svg("path", { class: `path ${passage}${dx && dy ? " slant" : ""}`, d: `M${x} ${y}l${dx / 2} ${dy / 2}${bar}` });
  });
}

export function roomOf(room) {
  const { x, y, z, exits, fire, smoke, dark, scorched, trap, creatures, memory } = room;
  const recalled = !room.name && !smoke && !dark && memory;
  const { name, ground } = recalled || room;
  const here = !x && !y && !z;
  const surface = (fire && "burning") || (smoke && "smoky") || (scorched && "scorched") || ground || "unseen";
  const place = `translate(${placeOf(room)}) scale(${z ? storey.scale : 1})`;
  const stair = (way, corner) => !z && exits[way] && symbol(`${exits[way] === "climb" ? "climb" : "stair"}-${way}`, 0.32, corner, -corner);
  return svg(
    "g",
    { class: ["room", here && "here", z && "storey", recalled && "recalled"].filter(Boolean).join(" "), "data-point": pointKey(room), transform: place },
    svg("title", {}, [name ?? ((smoke && "Smoke") || (dark && "Darkness") || "Out of sight"), ...notable(room)].join("\n")),
    square({ class: `tile ${surface}` }),
    surface === ground && !recalled && !here && creatures.length === 0 && symbol(`ground-${ground}`, 0.46),
    fire && symbol("flame", 0.66),
    smoke && symbol("cloud", 0.72),
    dark && symbol("blind", 0.5),
    trap && symbol("trap", 0.34, 0.2, 0.2),
    stair("u", 0.3),
    stair("d", -0.3),
    ...creatures.map((creature, i) => markerOf(kindOf(creature), i, creatures.length, here)),
  );
}

// markerOf sets creatures out in pairs, or along the top of the room that the viewer is in.
function markerOf(kind, i, many, here) {
  const across = here ? many : Math.min(many, 2);
  const x = ((i % across) - (across - 1) / 2) * Math.min(0.3, 0.76 / across);
  const y = here ? -0.21 : many > 2 ? Math.floor(i / 2) * 0.3 - 0.15 : 0;
  const size = here || many > 1 ? 0.125 : 0.19;
  return svg("g", { class: `marker ${kind}`, transform: `translate(${x} ${y}) scale(${size})` }, shapeOf(kind));
}

// Each kind has its own shape, for those who cannot tell the colours apart.
function shapeOf(kind) {
  const d = { foe: "M0-1.35 1.35 0 0 1.35-1.35 0z", monster: "M-1.15-.9H1.15L0 1.15z", player: "M-.85-.85H.85V.85H-.85z" }[kind];
  return d ? svg("path", { d }) : svg("circle", { r: 0.9 });
}

export function viewerOf(inCompany) {
  const arrow = svg("path", { d: "M0-.17 .12.12 0 .05-.12.12z" });
  return svg("g", { class: "you", transform: inCompany && "translate(0 0.14) scale(0.78)" }, svg("circle", { r: 0.23 }), arrow);
}

// legendOf explains the marks that some rooms use.
export function legendOf(rooms) {
  const kinds = new Set(rooms.flatMap(({ creatures }) => creatures.map(kindOf)));
  const passages = new Set(rooms.flatMap(({ exits }) => Object.values(exits)));
  const any = (hazard) => rooms.some((room) => room[hazard]);
  const marks = [
    ...["foe", "monster", "friend", "player"].map((kind) => kinds.has(kind) && [kind, svg("g", { class: `marker ${kind}` }, shapeOf(kind))]),
    any("fire") && ["fire", symbol("flame", 2.8)],
    any("smoke") && ["smoke", symbol("cloud", 2.8)],
    any("trap") && ["trap", symbol("trap", 2.4)],
    passages.has("climb") && ["climb", symbol("climb-u", 2.4)],
    passages.has("closed") && ["door", svg("path", { class: "door", d: "M-1.2 0H0M0-1V1" })],
  ];
  return marks.filter(Boolean).map(([name, mark]) => html("li", {}, svg("svg", { viewBox: "-1.5 -1.5 3 3" }, mark), name));
}
