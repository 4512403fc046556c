export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const withoutArticle = (name) => name.replace(/^(an?|some|the) /, "");

export const count = (n, one, many = `${one}s`) => `${n.toLocaleString("en-GB")} ${n === 1 ? one : many}`;

// Directions by their short names. On the map, x grows eastward and y southward.
export const ways = {
  n: { name: "north", x: 0, y: -1 },
  ne: { name: "northeast", x: 1, y: -1 },
  e: { name: "east", x: 1, y: 0 },
  se: { name: "southeast", x: 1, y: 1 },
  s: { name: "south", x: 0, y: 1 },
  sw: { name: "southwest", x: -1, y: 1 },
  w: { name: "west", x: -1, y: 0 },
  nw: { name: "northwest", x: -1, y: -1 },
  u: { name: "up", x: 0, y: 0 },
  d: { name: "down", x: 0, y: 0 },
};

// wayName is the long name of a direction, or an exit's own.
export const wayName = (way) => (Object.hasOwn(ways, way) ? ways[way].name : way);

// step is the point one room away in a direction.
export const step = ({ x, y, z }, way) => ({ x: x + ways[way].x, y: y + ways[way].y, z: z + ({ u: 1, d: -1 }[way] ?? 0) });
