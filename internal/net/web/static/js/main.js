// Joins the parts of the page to the connection.

import { Actions } from "./actions.js";
import { Connection } from "./connection.js";
import { $ } from "./dom.js";
import { Entry } from "./entry.js";
import { listenForKeys } from "./keys.js";
import { Log } from "./log.js";
import { showFacing, showMap, showRoom } from "./map.js";
import { openSettings } from "./settings.js";
import { showEffects, showFoe, showStatus, showVitals, tickEffects } from "./status.js";

const notices = { connecting: "Connecting…", lost: "The link is down. Reconnecting…", ended: "You are not connected." };

const settings = openSettings(() => connection.report());
const log = new Log((command) => entry.suggest(command));
const entry = new Entry({ send, echo: (prompt, typed) => log.echo(prompt, typed) });
const actions = new Actions((command) => connection.send(command) && log.echo("› ", command));
const connection = new Connection({
  describe: () => ({ width: log.columns, screenReader: settings.screenReader.checked }),
  onUpdate,
  onState,
});
const playing = () => connection.state === "playing";

const packages = {
  "Char.Vitals"(vitals) {
    showVitals(vitals);
    actions.showSap(vitals.mp);
  },
  "Char.Status"(status) {
    showStatus(status);
    showFacing(status.facing);
  },
  "Char.Foe": showFoe,
  "Char.Effects": showEffects,
  "Char.Abilities": (abilities) => actions.showAbilities(abilities),
  "Char.Quivers": (quivers) => actions.showQuivers(quivers),
  "Char.Quickslots": (slots) => actions.showQuickslots(slots),
  "Room.Info"(room) {
    showRoom(room);
    actions.showExits(room.passages);
  },
  "Map.Nearby"(nearby) {
    showMap(nearby, (way) => actions.go(way));
    if (nearby.rooms.length === 0) actions.showExits();
  },
};

// Once the game has said goodbye, Enter connects again.
function send(line) {
  if (connection.state === "ended") connection.open();
  return connection.send(line);
}

function onUpdate({ lines, prompt, secret = false, packets = [] }) {
  if (lines) log.add(lines);
  if (prompt) entry.ask(prompt, secret, playing());
  for (const { name, body } of packets) packages[name]?.(body);
}

// The panels stay through a lost link, so that the page does not jump at a copyover.
function onState(state) {
  document.body.dataset.link = state;
  $("#link span").textContent = notices[state] ?? "";
  $("#link button").hidden = state !== "ended";
  if (state === "connecting" || state === "lost") {
    log.age();
    return;
  }
  document.body.classList.toggle("playing", state === "playing");
  if (state !== "playing") {
    // Whoever uses the tab next may be someone else.
    log.forget();
    entry.forget();
  }
  if (state === "ended") entry.ask([], false, false);
  else reportSoon();
}

let settling;
function reportSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => connection.report(), 200);
}

addEventListener("resize", reportSoon);
setInterval(tickEffects, 250);
listenForKeys({ actions, entry, log, playing });
$("#link button").addEventListener("click", () => {
  connection.open();
  entry.focus();
});
connection.open();
