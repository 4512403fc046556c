// The character's gauges, foe and effects.

import { $, announce, drain, html, icon } from "./dom.js";
import { capitalise, count, ways } from "./words.js";

const conditions = ["near death", "badly wounded", "wounded", "scratched", "unhurt"];

export function showVitals({ hp, maxhp, mp, maxmp, mv, maxmv }) {
  const health = $("#health");
  const wasLow = health.classList.contains("low");
  setGauge(health, hp, maxhp);
  if (!wasLow && health.classList.contains("low")) announce(`${health.ariaLabel} is low: ${health.ariaValueText}.`);
  setGauge($("#sap"), mp, maxmp);
  setGauge($("#gp"), mv, maxmv);
}

function setGauge(gauge, now, most) {
  gauge.style.setProperty("--full", most > 0 ? Math.max(now, 0) / most : 0);
  gauge.classList.toggle("low", 4 * now < most);
  gauge.ariaValueNow = now;
  gauge.ariaValueMax = most;
  gauge.ariaValueText = `${now} of ${most}`;
  $("b", gauge).replaceChildren(String(now), html("small", {}, `/${most}`));
}

export function showStatus(status) {
  $("#name").textContent = status.name;
  $("#class").textContent = status.class;
  const { one, many } = $("#coin").dataset;
  $("#coin").replaceChildren(icon("coin"), count(status.coin, one, many));
}

export function showFoe({ name, condition, distance, direction }) {
  const foe = $("#foe");
  foe.hidden = !name;
  if (!name) return;
  $("h3", foe).textContent = capitalise(name);
  $("p", foe).textContent = distance ? `${condition}, ${count(distance, "room")} ${ways[direction].name}` : condition;
  foe.style.setProperty("--full", (conditions.indexOf(condition) + 1) / conditions.length);
}

export function showEffects(effects) {
  $("#effects").replaceChildren(...document.querySelectorAll("#effects .threat"), ...effects.map(effectOf));
}

const advice = { shield: "shield", parry: "parry", leave: "move", sidestep: "step aside", interrupt: "interrupt", turn: "face away" };

// What a foe has announced goes at the head of the effects.
export function showThreats(threats) {
  document.querySelectorAll("#effects .threat").forEach((old) => old.remove());
  for (const { name, answer, left, duration } of threats) {
    const threat = effectOf({ name: advice[answer] ? `${name}: ${advice[answer]}!` : `${name}!`, harmful: true, left, duration });
    threat.classList.add("threat");
    $("#effects").prepend(threat);
  }
}

function effectOf({ name, harmful, left, duration }) {
  const clock = html("time", { "data-ends": performance.now() + left * 1000 });
  const effect = html("li", { class: harmful ? "harmful" : "helpful" }, capitalise(name), " ", clock);
  setClock(clock);
  drain(effect, Math.min(left / duration, 1), left);
  return effect;
}

function setClock(clock) {
  const seconds = Math.max(Math.ceil((clock.dataset.ends - performance.now()) / 1000), 1);
  clock.textContent = seconds < 100 ? `${seconds}s` : `${Math.round(seconds / 60)}m`;
}

export function tickEffects() {
  document.querySelectorAll("#effects time").forEach(setClock);
}
