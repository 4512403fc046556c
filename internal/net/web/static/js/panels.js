// The panels that only list what the game sends: the group, quests and skills.

import { $, html, refill } from "./dom.js";
import { capitalise } from "./words.js";

const bar = (kind, label, now, most) => html("meter", { class: kind, value: now, max: most, "aria-label": label, title: `${now} of ${most}` });

export function showGroup(members) {
  const memberOf = ({ name, leader, seen, hp, maxhp, mp, maxmp, room, here }) =>
    html(
      "li",
      { class: "row" },
      html("b", {}, name, leader && html("small", {}, " leads")),
      html("i", {}, seen ? ` ${hp}/${maxhp}` : ""),
      seen && bar("health", $("#health").ariaLabel, hp, maxhp),
      seen && bar("sap", $("#sap").ariaLabel, mp, maxmp),
      html("small", {}, here ? " here" : ` ${room || "not to be seen"}`),
    );
  refill($("#members"), members.map(memberOf));
}

export function showQuests(quests) {
  const questOf = ({ name, goal, step, steps }) =>
    html("li", { class: "row" }, html("b", {}, name), html("i", {}, ` step ${step} of ${steps}`), html("p", {}, goal));
  refill($("#goals"), quests.map(questOf));
}

export function showSkills(skills) {
  refill($("#skills"), skills.map(({ name, level }) => html("li", { class: "row" }, html("b", {}, capitalise(name)), html("i", {}, ` ${level}`))));
}
