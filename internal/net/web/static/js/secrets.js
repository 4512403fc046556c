import { $ } from "./dom.js";

// A line has a password after the first thing that any of these matches.
const beforePassword = new RegExp(
  [
    /^\s*(connect|create)\s+\S+\s+/.source,
    // One of the game's secret verbs, alone or inside at, force or alias.
    String.raw`(^|;)\s*((at|force|ali\w*)\s.*?\b)?(${$("#entry").dataset.secretWords})\s+`,
    // The word itself, for a verb that is mistyped or reached through an alias.
    /pass?w\S*\s+(?=\S)/.source,
  ].join("|"),
  "i",
);

// conceal hides any password in a line.
export function conceal(line) {
  const found = line.match(beforePassword);
  return found ? `${line.slice(0, found.index + found[0].length)}••••` : line;
}
